#include "rules/armour/assessment.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/core/blows.hpp"

namespace sandtable::armour {
namespace {

// Each token stands for its share of the IP that the unit started with.
int most_impact_with(const Numbers& numbers, Type type, int tokens) {
  const int step = numbers.impact.part_step;
  return numbers.of(type).impact_percentage * tokens / numbers.tokens / step * step;
}

Sheet with_token_blown_up(const Numbers& numbers, Sheet after) {
  after.set_tokens(after.tokens() - 1);
  after.clear_damage_markers();
  after.set_impact_percentage(
      std::min(after.impact_percentage(), most_impact_with(numbers, after.type(), after.tokens())));
  return after;
}

void test_markers(Play& play, const Unit& unit) {
  const Sheet& sheet = play.sheet(unit.id());
  const int needed = chance_to_blow_up(play.numbers, sheet);
  const int roll = play.dice.percent("for damage assessment");
  const bool blows_up = rules::passes(roll, needed);

  const std::string text = blows_up ? fmt::format("A token of {} blows up", unit.name())
                                    : fmt::format("{} survives its damage", unit.name());
  skirmish::tell_witnesses(play.field(), unit, play.journal, blows_up ? "hit" : "steady", text)

      .target(unit.id())
      .roll(roll)
      .detail(fmt::format("{}: blows up on {} or less, rolled {}", counted(sheet.damage_markers(), "marker"), needed,
                          roll));

  const Sheet after = with_token_blown_up(play.numbers, sheet);
  const int loss = sheet.impact_percentage() - after.impact_percentage();
  if (blows_up) {
    suffer(play, unit.id(), after, "loses a token");
  }

  const double chance = rules::probability_of(needed);
  state::Blow blow = rules::make_blow({rules::enemy_of(unit.side())}, {unit.side(), unit.id()},
                                      {"Damage assessment", "IP", chance, chance * loss, blows_up, blows_up ? loss : 0},
                                      from_wire(unit.at()), unit.gone());
  blow.set_audiences(skirmish::witnesses_of(play.field(), unit));
  play.journal.count(std::move(blow));
}

}  // namespace

int chance_to_blow_up(const Numbers& numbers, const Sheet& sheet) {
  return rules::chance_of(sheet.damage_markers() * numbers.impact.chance_a_marker);
}

void assess_damage(Play& play) {
  // The heading alone would show that an unseen unit still has markers.
  std::uint32_t announced_to = 0;

  for (const Unit& unit : play.field().figures()) {
    if (play.sheet(unit.id()).damage_markers() == 0) {
      continue;
    }
    if (const std::uint32_t others = skirmish::witnesses_of(play.field(), unit) & ~announced_to; others != 0) {
      play.journal.tell_audiences(others, "card", "Damage assessment");
      announced_to |= others;
    }
    test_markers(play, unit);
  }
}

}  // namespace sandtable::armour
