#pragma once

#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "wire/view.pb.h"

namespace sandtable::rules {

// Stands for one part of a view, such as a figure: parts with the same print are drawn alike.
using Print = std::uint64_t;
using Prints = std::vector<Print>;

// A view to be sent, some of whose fields are serialised already. Protobuf merges messages that are laid end to end.
struct PackedView {
  wire::View loose;
  std::string packed;

  // Of all its parts, those left out among them.
  Prints prints;

  // As in wire::Kept.
  bool keeps_other_pieces = false;
  bool keeps_hands = false;

  std::string bytes() const { return loose.SerializeAsString() + packed; }
};

// All that the drawing of a part of a view looks at.
class Facts {
 public:
  void add(std::uint32_t number) { std::memcpy(room_for(sizeof number), &number, sizeof number); }

  template <std::derived_from<google::protobuf::Message> Message>
  void add(const Message& message) {
    const auto size = static_cast<std::uint32_t>(message.ByteSizeLong());
    add(size);
    message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(room_for(size)));
  }

  void clear() { used_ = 0; }

  std::string_view bytes() const { return {buffer_.data(), used_}; }
  Print print() const { return std::hash<std::string_view>()(bytes()); }

 private:
  static_assert(sizeof(std::size_t) >= sizeof(Print), "a shorter hash would sometimes take two parts for one");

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

// The parts that have been drawn for one moment of a game. Most are the same for every audience.
class ViewMemo {
 public:
  // A part is used again only for the same facts, so it carries no secret from one audience to another.
  template <typename Draw>
  const std::string& part(const Facts& facts, const Draw& draw) {
    auto found = parts_.find(facts.bytes());
    if (found == parts_.end()) {
      wire::View view;
      draw(view);
      found = parts_.emplace(facts.bytes(), view.SerializeAsString()).first;
    }
    return found->second;
  }

 private:
  std::map<std::string, std::string, std::less<>> parts_;
};

}  // namespace sandtable::rules
