#pragma once

#include <cstring>
#include <string>
#include <unordered_map>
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

  bool empty() const { return used_ == 0; }

  // It is then empty, for the next part.
  Print take_print() {
    const std::string_view bytes(buffer_.data(), used_);
    used_ = 0;
    return std::hash<std::string_view>()(bytes);
  }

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
  const std::string& part(Print print, const Draw& draw) {
    auto found = parts_.find(print);
    if (found == parts_.end()) {
      wire::View view;
      draw(view);
      found = parts_.emplace(print, view.SerializeAsString()).first;
    }
    return found->second;
  }

 private:
  std::unordered_map<Print, std::string> parts_;
};

}  // namespace sandtable::rules
