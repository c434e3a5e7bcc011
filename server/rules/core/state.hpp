#pragma once

#include <google/protobuf/message.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace sandtable::rules {

// A game at one moment: a value that holds its rule system's own protobuf message.
class State {
 public:
  template <std::derived_from<google::protobuf::Message> Message>
  explicit State(Message message) : message_(std::make_unique<Message>(std::move(message))) {}

  State(const State& other) : message_(other.message_->New()) { message_->CopyFrom(*other.message_); }
  State(State&&) noexcept = default;
  State& operator=(const State& other) { return *this = State(other); }
  State& operator=(State&&) noexcept = default;
  ~State() = default;

  template <typename Message>
  const Message& as() const {
    return dynamic_cast<const Message&>(*message_);
  }

  template <typename Message>
  Message& as() {
    return dynamic_cast<Message&>(*message_);
  }

  std::string bytes() const { return message_->SerializeAsString(); }

 private:
  std::unique_ptr<google::protobuf::Message> message_;
};

template <typename Message>
Message parse_state(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) {
    throw std::runtime_error("a stored state cannot be read");
  }
  return message;
}

class BrokenInvariant : public std::logic_error {
 public:
  explicit BrokenInvariant(const char* rule)
      : std::logic_error(std::string("broken invariant: ") + rule), rule_(rule) {}

  // "bases do not overlap".
  const char* rule() const { return rule_; }

 private:
  const char* rule_;
};

// For Rules::check. `rule` is a literal.
inline void invariant(bool holds, const char* rule) {
  if (!holds) {
    throw BrokenInvariant(rule);
  }
}

}  // namespace sandtable::rules
