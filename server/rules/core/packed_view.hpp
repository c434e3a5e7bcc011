#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "wire/view.pb.h"

namespace sandtable::rules {

// A view to be sent, some of whose fields are serialised already. Protobuf merges messages that are laid end to end.
struct PackedView {
  wire::View loose;
  std::string packed;

  std::string bytes() const { return loose.SerializeAsString() + packed; }
};

// All that the drawing of a part of a view looks at.
class Facts {
 public:
  void clear() { used_ = 0; }

  void add(std::uint32_t number) { std::memcpy(room_for(sizeof number), &number, sizeof number); }

  template <std::derived_from<google::protobuf::Message> Message>
  void add(const Message& message) {
    const auto size = static_cast<std::uint32_t>(message.ByteSizeLong());
    add(size);
    message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(room_for(size)));
  }

  std::string_view bytes() const { return {buffer_.data(), used_}; }

 private:
  char* room_for(std::size_t bytes) {
    used_ += bytes;
    if (used_ > buffer_.size()) {
      buffer_.resize(2 * used_);
    }
    return buffer_.data() + (used_ - bytes);
  }

  std::string buffer_;
  std::size_t used_ = 0;
};

// The parts of one game's views as they were last drawn, under one set of house rules. An order changes few of them.
class ViewMemo {
 public:
  // A part is used again only for the same facts, so it carries no secret from one audience to another.
  template <typename Draw>
  const std::string& part(std::size_t index, const Facts& facts, const Draw& draw) {
    if (index >= parts_.size()) {
      parts_.resize(index + 1);
    }

    Part& kept = parts_[index];
    if (kept.facts != facts.bytes()) {
      wire::View view;
      draw(view);
      view.SerializeToString(&kept.bytes);
      kept.facts = facts.bytes();
    }
    return kept.bytes;
  }

  std::size_t bytes() const {
    std::size_t sum = 0;
    for (const Part& kept : parts_) {
      sum += kept.bytes.size();
    }
    return sum;
  }

 private:
  struct Part {
    std::string facts;
    std::string bytes;
  };

  std::vector<Part> parts_;
};

}  // namespace sandtable::rules
