#pragma once

#include <google/protobuf/arena.h>
#include <google/protobuf/message.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace sandtable::rules {

inline void parse_into(google::protobuf::Message& message, const std::string& bytes) {
  if (!message.ParseFromString(bytes)) {
    throw std::runtime_error("a stored state cannot be read");
  }
}

// A game at one moment: a value that holds its rule system's own protobuf message.
class State {
 public:
  template <std::derived_from<google::protobuf::Message> Message>
  explicit State(Message message) : on_heap_(std::make_unique<Message>(std::move(message))), message_(on_heap_.get()) {}

  State(const State& other) : State(other.message_) { message_->MergeFrom(*other.message_); }
  State(State&&) noexcept = default;
  State& operator=(const State& other) { return *this = State(other); }
  State& operator=(State&&) noexcept = default;
  ~State() = default;

  // A System's `read_state`, for as long as its state has had only one version.
  template <typename Message>
  static State read(const std::string& bytes, std::uint32_t /*version*/) {
    State state(&Message::default_instance());
    parse_into(*state.message_, bytes);
    return state;
  }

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
  // Each order makes several copies, and a copy has a hundred parts. One block holds them all in a game of usual size.
  struct Home {
    alignas(std::max_align_t) std::array<char, 6 * 1024> block;
    google::protobuf::Arena arena{block.data(), block.size()};
  };

  // An empty one of that kind. An arena frees nothing, and so would hide a dangling reference from the sanitizer.
#ifdef __SANITIZE_ADDRESS__
  explicit State(const google::protobuf::Message* kind) : on_heap_(kind->New()), message_(on_heap_.get()) {}
#else
  explicit State(const google::protobuf::Message* kind)
      : home_(std::make_unique_for_overwrite<Home>()), message_(kind->New(&home_->arena)) {}
#endif

  // One of these two holds the message.
  std::unique_ptr<Home> home_;
  std::unique_ptr<google::protobuf::Message> on_heap_;
  google::protobuf::Message* message_;
};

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
