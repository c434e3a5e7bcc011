#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/battlefield.hpp"

namespace sandtable::skirmish {

// Enemies this near to touching are in contact, and know of each other whatever lies between.
inline constexpr Length contact_gap = 30;

// In sight of each other, or in contact.
bool are_in_view(const Battlefield& battlefield, const Figure& one, const Figure& other);

// Remembers `are_in_view` from one look to the next, between which few men move. It changes no answer.
class PairsInView {
 public:
  // This thread's own, good until it is next asked for or a figure moves.
  static PairsInView& on(const Battlefield& battlefield, const Field& field);

  bool contain(const Figure& one, const Figure& other);

 private:
  void forget_those_who_moved(const Field& field);
  std::optional<bool>& known(PieceId one, PieceId other);

  const Battlefield* battlefield_ = nullptr;
  std::uint64_t serial_ = 0;
  std::vector<terrain::Head> heads_;
  std::vector<std::optional<bool>> known_;
};

}  // namespace sandtable::skirmish
