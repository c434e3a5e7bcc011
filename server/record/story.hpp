#pragma once

#include <array>
#include <map>

#include "record/archive.hpp"

// A battle as one audience knows it, gathered for telling. What was undone or rewound is left out.
namespace sandtable::record {

// What each side has lost, in the story's unit.
using Losses = std::array<int, rules::both_sides.size()>;

// An order that led to attacks.
struct Clash {
  std::uint32_t entry = 0;
  std::size_t turn = 0;
  std::vector<state::Blow> blows;
  Losses losses{};
};

struct StoryTurn {
  // "Turn 3 of 8".
  std::string title;

  // The table as it ended.
  wire::View view;

  // Its moves, and the lines of fire and the blasts that did harm.
  std::vector<wire::Mark> marks;

  // Deaths, captures, and what came from outside the rules.
  std::vector<wire::Event> notable;

  std::array<int, rules::both_sides.size()> attacks{};
  std::array<int, rules::both_sides.size()> hits{};
  Losses losses{};
};

struct Story {
  rules::Audience audience = rules::Audience::onlookers;

  // Of the first and the latest entry that the audience saw.
  std::uint32_t began_at = 0;
  std::uint32_t played_at = 0;

  // Once both sides had set up, and now.
  wire::View opening;
  wire::View latest;

  std::vector<StoryTurn> turns;
  std::vector<Clash> clashes;

  // Of losses. Any that were counted in another, before the umpire changed the method of fire, are not added in.
  std::string unit;

  // Of every piece that the audience was shown.
  std::map<rules::PieceId, std::string> names;

  std::string name_of(rules::PieceId piece) const;
  std::vector<state::Blow> blows() const;
};

Story read_story(Archive& archive, rules::Audience audience);

}  // namespace sandtable::record
