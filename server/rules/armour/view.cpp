#include "rules/armour/view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "rules/armour/assessment.hpp"
#include "rules/armour/sequence.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/field_view.hpp"

namespace sandtable::armour {
namespace {

std::string instruction(const Battle& battle) {
  const int left = static_cast<int>(units_to_act(battle).size());
  if (!is_moving(battle.game)) {
    return fmt::format("{}: {} a target.", battle.numbers.fire.swath ? "Swath fire" : "Fire",
                       counted(left, "unit has", "units have"));
  }
  return left == 0 ? "Every unit has moved. End the move." : "Move your units. Then the enemy fires, and then you do.";
}

std::string prompt_of(const Battle& battle, Side acting, rules::Audience audience) {
  const std::string& name = battle.battlefield.name_of(acting);
  if (audience == rules::Audience::all_seeing) {
    return fmt::format("{}. {}", name, instruction(battle));
  }
  if (audience == rules::audience_of(acting)) {
    return instruction(battle);
  }
  return fmt::format("{} is {}.", name, is_moving(battle.game) ? "moving" : "firing");
}

// Each method keeps one of these, and leaves the others at nothing.
int damage_shown(const Sheet& sheet) {
  return sheet.tokens() == 0 ? 0 : sheet.damage_markers() + sheet.boxes_crossed() + (sheet.damaged() ? 1 : 0);
}

wire::Piece unit_piece(const Battle& battle, const Unit& unit) {
  constexpr int most_tokens_drawn = 3;
  const Sheet& sheet = battle.sheet(unit.id());
  const TypeName& type = name_of(sheet.type());

  const std::string art = fmt::format("unit-{}-{}", type.art, std::clamp(sheet.tokens(), 1, most_tokens_drawn));
  const std::string state = fmt::format("{}, {}", lower_case(type.label), condition_of(battle.numbers, sheet));
  wire::Piece piece = skirmish::field_piece(battle.battlefield, unit, art, state, sheet.may_act());

  // Battalions act singly, and belong to no team.
  piece.clear_badge();

  for (int marker = 0; marker < damage_shown(sheet); ++marker) {
    wire::Token& token = *piece.add_tokens() = rules::make_token(unit.side(), "damage", "Damage");
    token.set_role("marker");
  }
  return piece;
}

void add_impact(wire::Sheet& shown, const Numbers& numbers, const Sheet& sheet) {
  const int left = sheet.impact_percentage();
  const int at_start = numbers.of(sheet.type()).impact_percentage;
  *shown.add_stats() = rules::make_stat("meter", "IP", left, at_start, std::to_string(left));

  const int markers = sheet.damage_markers();
  wire::Stat& stat = *shown.add_stats() = rules::make_stat("text", "Markers", markers, 0, std::to_string(markers));
  if (markers > 0) {
    stat.set_text(fmt::format("{} ({})", markers, rules::percent_text(chance_to_blow_up(numbers, sheet))));
  }
}

void add_chart(wire::Sheet& shown, const Numbers& numbers, const Sheet& sheet) {
  wire::Stat& chart = *shown.add_stats() =
      rules::make_stat("boxes", "Chart", sheet.boxes_crossed(), numbers.reaction.boxes, "");

  std::vector<std::string> marked;
  for (int box = 0; box < numbers.reaction.boxes; ++box) {
    chart.add_boxes(std::to_string(box_number(numbers, box)));
    marked.push_back(box < sheet.boxes_crossed() ? "x" : chart.boxes(box));
  }
  chart.set_text(fmt::format("{}", fmt::join(marked, " ")));
}

wire::Sheet data_sheet(const Battle& battle, const Unit& unit) {
  const Numbers& numbers = battle.numbers;
  const Sheet& sheet = battle.sheet(unit.id());
  const TypeNumbers& type = battle.type_of(unit.id());

  wire::Sheet shown;
  shown.set_piece(unit.id());
  shown.set_caption(unit.gone() ? "destroyed" : lower_case(name_of(sheet.type()).label));
  *shown.add_stats() =
      rules::make_stat("pips", "Tokens", sheet.tokens(), numbers.tokens, std::to_string(sheet.tokens()));

  if (numbers.method() == Method::impact) {
    add_impact(shown, numbers, sheet);
  } else if (numbers.method() == Method::reaction) {
    add_chart(shown, numbers, sheet);
  } else {
    const int damaged = sheet.damaged() ? 1 : 0;
    *shown.add_stats() = rules::make_stat("text", "Damaged", damaged, 1, std::to_string(damaged));
  }

  *shown.add_stats() = rules::make_stat("text", "Range", type.range, 0, inches_text(type.range));
  return shown;
}

}  // namespace

wire::View view_around_figures(const Battle& battle, rules::Audience audience) {
  wire::View view = skirmish::field_view(battle.battlefield, battle.field(), audience);

  if (const auto acting = acting_side(battle.game)) {
    view.add_waiting_for(*acting);
    view.set_prompt(prompt_of(battle, *acting, audience));
  }

  return view;
}

void draw_figure(wire::View& view, const Battle& battle, const Unit& unit) {
  *view.add_pieces() = unit_piece(battle, unit);
  *view.add_sheets() = data_sheet(battle, unit);
}

}  // namespace sandtable::armour
