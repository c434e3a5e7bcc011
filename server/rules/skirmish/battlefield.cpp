#include "rules/skirmish/battlefield.hpp"

#include <fmt/format.h>

#include <atomic>

#include "common/refusal.hpp"
#include "rules/skirmish/figures.hpp"

namespace sandtable::skirmish {
namespace {

void declare_game(rules::Declarer& rule, FieldNumbers& numbers, int book_turns) {
  rule.heading("The game", {"game", "hidden-movement"});
  rule.number(numbers.turns, "game.turns", book_turns, {1, 50}, rules::Source::ours, "Turns in the game");
  rule.flag(numbers.hidden_movement, "hidden-movement", false, rules::Source::ours,
            "Hidden movement: a side is shown only the enemies that it sees");
}

}  // namespace

int ByPose::of(Pose pose) const {
  switch (pose) {
    case state::POSE_STANDING:
      return standing;
    case state::POSE_KNEELING:
      return kneeling;
    default:
      return prone;
  }
}

void declare_field(rules::Declarer& rule, FieldNumbers& numbers, int book_turns) {
  constexpr auto simon = rules::Source::simon;
  constexpr auto ours = rules::Source::ours;

  declare_game(rule, numbers, book_turns);
  rule.heading("Size of the figures", {"figure"});
  rule.length(numbers.base, "figure.base", 100, {50, 200}, simon, "Width of a man's base");
  rule.length(numbers.head.standing, "figure.standing", 200, {10, 400}, simon, "Height of a standing man");
  rule.length(numbers.head.kneeling, "figure.kneeling", 125, {10, 400}, ours, "Height of a kneeling man");
  rule.length(numbers.head.prone, "figure.prone", 50, {10, 400}, ours, "Height of a man who is prone or down");
  terrain::declare_terrain_for_men(rule, numbers.terrain);
}

void declare_field_of_units(rules::Declarer& rule, FieldNumbers& numbers, int book_turns) {
  constexpr auto ours = rules::Source::ours;

  declare_game(rule, numbers, book_turns);
  rule.length(numbers.base, "unit.base", 300, {100, 400}, ours, "Width of a unit's base");
  rule.length(numbers.head.standing, "unit.height", 150, {10, 400}, ours, "Height of a unit");
  terrain::declare_terrain(rule, numbers.terrain);
}

Battlefield::Battlefield(const state::Scenario& scenario, const FieldNumbers& numbers)
    : table_(scenario.table()),
      numbers_(numbers),
      ground_(table_, numbers_.terrain),
      side_names_{scenario.sides(0).name(), scenario.sides(1).name()} {
  static std::atomic<std::uint64_t> made = 0;
  serial_ = ++made;

  require(table_.areas().empty(), "This rule system is played on a free table, which has no areas.");
}

terrain::Head Battlefield::head_of(const Figure& figure) const {
  return {place_of(figure), numbers_.head.of(figure.pose())};
}

bool Battlefield::sees(const Figure& one, const Figure& other) const {
  return ground_.sees(head_of(one), head_of(other));
}

bool Battlefield::has_cover(const Figure& target, const Figure& firer) const {
  return ground_.gives_cover(place_of(target), place_of(firer));
}

bool Battlefield::is_rested(const Figure& firer, const Figure& target) const {
  return firer.pose() != state::POSE_STANDING && ground_.gives_rest(place_of(firer), place_of(target));
}

bool Battlefield::are_touching(const Figure& one, const Figure& other) const {
  return within(point_of(one), point_of(other), numbers_.base + contact_slack) &&
         !ground_.shields(place_of(one), place_of(other));
}

std::string Battlefield::why_not_target(const Figure& firer, const Figure& target) const {
  if (!sees(firer, target)) {
    return fmt::format("{} cannot see {}.", firer.name(), target.name());
  }
  if (is_down(target) && has_cover(target, firer)) {
    return fmt::format("{} is down behind cover.", target.name());
  }
  return {};
}

std::string Battlefield::whereabouts(const Figure& figure) const {
  return ground_.describe(place_of(figure));
}

}  // namespace sandtable::skirmish
