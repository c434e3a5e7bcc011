#include "rules/armour/assessment.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/armour/sheet.hpp"

namespace sandtable::armour {
namespace {

// Each token stands for its share of the IP that the unit started with.
int most_impact_with(const Numbers& numbers, Type type, int tokens) {
  const int step = numbers.impact.part_step;
  return numbers.of(type).impact_percentage * tokens / numbers.tokens / step * step;
}

void blow_up_token(Play& play, PieceId id) {
  Sheet after = play.sheet(id);
  after.set_tokens(after.tokens() - 1);
  after.clear_damage_markers();
  after.set_impact_percentage(
      std::min(after.impact_percentage(), most_impact_with(play.numbers, after.type(), after.tokens())));
  suffer(play, id, after, "loses a token");
}

void test_markers(Play& play, const Unit& unit) {
  const Sheet& sheet = play.sheet(unit.id());
  const int needed = chance_to_blow_up(play.numbers, sheet);
  const int roll = play.dice.percent();
  const bool blows_up = rules::passes(roll, needed);

  const std::string text = blows_up ? fmt::format("A token of {} blows up", unit.name())
                                    : fmt::format("{} survives its damage", unit.name());
  play.journal.tell(blows_up ? "hit" : "steady", text)
      .side(unit.side())
      .target(unit.id())
      .roll(roll)
      .detail(fmt::format("{}: blows up on {} or less, rolled {}", counted(sheet.damage_markers(), "marker"), needed,
                          roll));

  if (blows_up) {
    blow_up_token(play, unit.id());
  }
}

}  // namespace

int chance_to_blow_up(const Numbers& numbers, const Sheet& sheet) {
  return rules::chance_of(sheet.damage_markers() * numbers.impact.chance_a_marker);
}

void assess_damage(Play& play) {
  bool announced = false;

  for (const Unit& unit : play.field().figures()) {
    if (play.sheet(unit.id()).damage_markers() == 0) {
      continue;
    }
    if (!announced) {
      play.journal.tell("card", "Damage assessment");
      announced = true;
    }
    test_markers(play, unit);
  }
}

}  // namespace sandtable::armour
