#pragma once

#include <algorithm>
#include <functional>

#include "wire/play.pb.h"

namespace sandtable {

// Puts back what was left out of a view, as a client does that has asked for changes only.
inline void restore_kept(wire::View& view, const wire::Kept& kept, const wire::View& last) {
  const auto restore = [](auto& changed, auto parts, auto id_of) {
    for (const auto& part : changed) {
      const auto place = std::ranges::find(parts, std::invoke(id_of, part), id_of);
      if (place == parts.end()) {
        throw std::runtime_error("an update changes a piece that the last view lacked");
      }
      *place = part;
    }
    changed = std::move(parts);
  };

  if (kept.other_pieces()) {
    restore(*view.mutable_pieces(), last.pieces(), &wire::Piece::id);
    restore(*view.mutable_sheets(), last.sheets(), &wire::Sheet::piece);
  }
  if (kept.hands()) {
    *view.mutable_hands() = last.hands();
  }
}

}  // namespace sandtable
