#include "rules/campaign/numbers.hpp"

#include "common/limits.hpp"

namespace sandtable::campaign {
namespace {

constexpr auto ours = rules::Source::ours;
constexpr rules::Declarer::Range any_share{0, 100};

void declare_forces(rules::Declarer& rule, Numbers& numbers) {
  auto& force = numbers.force;
  rule.number(force.strength, "force.strength", 100, {50, 200}, ours, "Strength of a full force");
  rule.fixed_in_play();
  rule.number(force.in_region, "force.in-region", 2, {2, 3}, ours, "Most forces of a side in a region");
  rule.fixed_in_play();
  rule.number(force.disbands_below, "force.disbands-below", 20, {1, 50}, ours, "Strength below which a force disbands");
  rule.number(force.falling_back, "force.falling-back", 10, {0, 50}, ours, "Strength lost by retreating from a battle");
  rule.number(force.refit, "force.refit", 20, {0, 100}, ours, "Strength regained by refitting");

  auto& recovery = numbers.recovery;
  rule.number(recovery.winner, "recovery.winner", 50, any_share, ours,
              "Percentage of his loss that the winner regains");
  rule.number(recovery.loser, "recovery.loser", 25, any_share, ours, "Percentage of his loss that the loser regains");
  rule.number(recovery.draw, "recovery.draw", 25, any_share, ours,
              "Percentage of a loss that is regained after a draw");
}

void declare_sizes(rules::Declarer& rule, Numbers& numbers) {
  auto& size = numbers.size;
  rule.number(size.men, "size.men", 9, {3, 12}, ours, "Men on the roll, and in fire-teams and burst-fire");
  rule.fixed_in_play();
  rule.number(size.snap_shot_men, "size.snap-shot", 5, {1, 9}, ours, "Men in snap-shot");
  rule.number(size.battalions, "size.battalions", 3, {1, 5}, ours, "Battalions in armour");
  rule.number(size.divisions, "size.divisions", 6, {1, 9}, ours, "Divisions on an island");
  rule.number(size.defending_sixths, "size.island-defender", 4, {1, 6}, ours,
              "Sixths of its divisions that an island's defender fields");

  rule.number(numbers.cards.recruit, "men.cards", 3, {1, limits::cards_a_man}, ours, "A recruit's cards in snap-shot");
  rule.number(numbers.cards.most, "men.most-cards", 6, {1, limits::cards_a_man}, ours,
              "Most cards that a man can earn");
}

}  // namespace

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.number(numbers.turns, "game.turns", 8, {1, 30}, ours, "Turns in the campaign");
  declare_battle_rules(rule, numbers.battles);
  declare_forces(rule, numbers);
  declare_sizes(rule, numbers);
}

std::vector<rules::Preset> presets() {
  return {
      {"book", "The long war", "Eight turns.", {}},
      {"short", "A short war", "Four turns, for a few weeks of play.", {{"game.turns", "4"}}},
  };
}

}  // namespace sandtable::campaign
