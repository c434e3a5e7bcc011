#include "rules/armour/editing.hpp"

#include "rules/armour/sequence.hpp"
#include "rules/armour/sheet.hpp"

namespace sandtable::armour {
namespace {

constexpr int most_markers = 99;

using skirmish::sheet_in;

Type read_type_field(rules::PieceFields& fields, Type type) {
  std::vector<std::string> keys;
  keys.reserve(type_names.size());
  for (const TypeName& name : type_names) {
    keys.emplace_back(name.key);
  }
  return Type(1 + fields.choice("type", "Type", type - 1, keys));
}

// Only those that the game's method of fire marks.
void read_damage_fields(rules::PieceFields& fields, const Numbers& numbers, Sheet& sheet) {
  switch (numbers.method()) {
    case Method::impact:
      sheet.set_impact_percentage(fields.number("ip", "Impact Percentage", sheet.impact_percentage(),
                                                {1, numbers.of(sheet.type()).impact_percentage}));
      sheet.set_damage_markers(fields.number("markers", "Damage markers", sheet.damage_markers(), {0, most_markers}));
      break;
    case Method::incremental:
      sheet.set_damaged(fields.flag("damaged", "A token is damaged", sheet.damaged()));
      break;
    case Method::reaction:
      sheet.set_boxes_crossed(
          fields.number("boxes", "Boxes crossed", sheet.boxes_crossed(), {0, numbers.reaction.boxes - 1}));
  }
}

void read_sheet_fields(rules::PieceFields& fields, const Numbers& numbers, Game& game, Unit& unit, bool was_gone) {
  Sheet& sheet = sheet_in(game, unit);
  if (was_gone) {
    sheet = fresh_sheet(numbers, sheet.type());
  }

  if (const Type type = read_type_field(fields, sheet.type()); type != sheet.type()) {
    sheet.set_type(type);
    sheet.set_impact_percentage(numbers.of(type).impact_percentage);
  }
  unit.set_vehicle(is_vehicle(sheet.type()));
  sheet.set_tokens(fields.number("tokens", "Tokens", sheet.tokens(), {1, numbers.tokens}));
  read_damage_fields(fields, numbers, sheet);

  if (acting_side(game) == unit.side()) {
    sheet.set_may_act(fields.flag("may-act", is_moving(game) ? "May still move" : "May still fire", sheet.may_act()));
  }
}

void destroy_sheet(Sheet& sheet) {
  sheet.clear_tokens();
  sheet.clear_damaged();
  sheet.clear_damage_markers();
  sheet.clear_may_act();
}

}  // namespace

skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& /*battlefield*/, const Numbers& numbers, Game& game) {
  return {
      .noun = "battalion",
      .add = [&](Unit& /*unit*/) { *game.add_sheets() = fresh_sheet(numbers, Game::TYPE_MEDIUM_TANKS); },
      .read_fields = [&](rules::PieceFields& fields, Unit& unit,
                         bool was_gone) { read_sheet_fields(fields, numbers, game, unit, was_gone); },
      .remove = [&](Unit& unit) { destroy_sheet(sheet_in(game, unit)); },
  };
}

void settle_step(Play& play) {
  if (acting_side(play.game) && !is_moving(play.game)) {
    carry_on_firing(play);
  }
}

std::vector<Game> goes_of(const Battle& battle, PieceId piece) {
  std::vector<Game> goes;
  for (const Game::Step step : {Game::STEP_MOVE, Game::STEP_MOVING_SIDE_FIRES}) {
    Game& game = goes.emplace_back(battle.game);
    stand_down(game);
    game.set_moving_side(battle.unit(piece).side());
    game.set_step(step);
    sheet_in(game, battle.unit(piece)).set_may_act(true);
  }
  return goes;
}

}  // namespace sandtable::armour
