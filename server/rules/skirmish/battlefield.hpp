#pragma once

#include <string>

#include "rules/core/ending.hpp"
#include "rules/core/house_rules.hpp"
#include "rules/terrain/ground.hpp"
#include "state/scenario.pb.h"
#include "state/skirmish.pb.h"

namespace sandtable::skirmish {

using rules::PieceId;
using rules::Side;
using state::Field;
using state::Figure;
using state::Pose;

// A figure for each pose that a man can choose. A man who is down counts as prone.
struct ByPose {
  int standing = 0;
  int kneeling = 0;
  int prone = 0;

  int of(Pose pose) const;
};

// The house rules of the free table.
struct FieldNumbers {
  int turns = 0;
  bool hidden_movement = false;
  Length base = 0;
  ByPose head;
  terrain::TerrainNumbers terrain;
};

void declare_field(rules::Declarer& rule, FieldNumbers& numbers, int book_turns);

// For pieces that are whole units, which have no poses: they always count as standing.
void declare_field_of_units(rules::Declarer& rule, FieldNumbers& numbers, int book_turns);

// All that stays the same through a game on a free table, and the questions that need nothing else.
class Battlefield {
 public:
  Battlefield(const state::Scenario& scenario, const FieldNumbers& numbers);

  const wire::Table& table() const { return table_; }
  const terrain::Ground& ground() const { return ground_; }
  const FieldNumbers& numbers() const { return numbers_; }
  const rules::SideNames& side_names() const { return side_names_; }
  const std::string& name_of(Side side) const { return side_names_.at(side); }

  // No other has the same, though it may come to have the same address.
  std::uint64_t serial() const { return serial_; }

  terrain::Head head_of(const Figure& figure) const;
  bool sees(const Figure& one, const Figure& other) const;
  bool has_cover(const Figure& target, const Figure& firer) const;
  bool is_rested(const Figure& firer, const Figure& target) const;

  // Their bases touch, with no wall or roof between them.
  bool are_touching(const Figure& one, const Figure& other) const;

  // Why the firer cannot aim at the target. Empty if he can.
  std::string why_not_target(const Figure& firer, const Figure& target) const;

  // "in Finn's house".
  std::string whereabouts(const Figure& figure) const;

 private:
  wire::Table table_;
  FieldNumbers numbers_;
  terrain::Ground ground_;
  rules::SideNames side_names_;
  std::uint64_t serial_;
};

}  // namespace sandtable::skirmish
