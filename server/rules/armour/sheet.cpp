#include "rules/armour/sheet.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace sandtable::armour {

Sheet fresh_sheet(const Numbers& numbers, Type type) {
  Sheet sheet;
  sheet.set_type(type);
  sheet.set_tokens(numbers.tokens);
  sheet.set_impact_percentage(numbers.of(type).impact_percentage);
  return sheet;
}

bool is_destroyed(const Numbers& numbers, const Sheet& sheet) {
  return sheet.tokens() == 0 || sheet.impact_percentage() == 0 || sheet.boxes_crossed() == numbers.reaction.boxes;
}

int impact_to_fire(const Numbers& numbers, const Sheet& sheet) {
  return sheet.impact_percentage() / numbers.impact.part_step * numbers.impact.part_step;
}

int box_number(const Numbers& numbers, int box) {
  return (box + 1) * numbers.reaction.box_step;
}

int chart_value(const Numbers& numbers, const Sheet& sheet) {
  return sheet.boxes_crossed() == 0 ? 0 : box_number(numbers, sheet.boxes_crossed());
}

std::string condition_of(const Numbers& numbers, const Sheet& sheet) {
  std::string text = counted(sheet.tokens(), "token");

  if (numbers.method() == Method::impact) {
    text += fmt::format(", IP {}", sheet.impact_percentage());
  }
  if (sheet.damage_markers() > 0) {
    text += fmt::format(", {}", counted(sheet.damage_markers(), "damage marker"));
  }
  if (sheet.damaged()) {
    text += ", 1 damaged";
  }
  if (sheet.boxes_crossed() > 0) {
    text += fmt::format(", {} crossed", counted(sheet.boxes_crossed(), "box", "boxes"));
  }
  return text;
}

rules::Telling suffer(Play& play, PieceId id, const Sheet& after, const std::string& harm) {
  Unit& unit = play.unit(id);
  Sheet& sheet = play.sheet(id) = after;

  if (!is_destroyed(play.numbers, sheet)) {
    return skirmish::tell_witnesses(play.field(), unit, play.journal, "injury", fmt::format("{} {}", unit.name(), harm))

        .target(id)
        .detail(fmt::format("Now {}", condition_of(play.numbers, sheet)));
  }

  unit.set_gone(true);
  sheet.clear_tokens();
  sheet.clear_damaged();
  sheet.clear_damage_markers();
  return skirmish::tell_witnesses(play.field(), unit, play.journal, "kill",
                                  fmt::format("{} {}, and is destroyed", unit.name(), harm))

      .target(id);
}

}  // namespace sandtable::armour
