#include "rules/armour/armour.hpp"

#include "rules/armour/editing.hpp"
#include "rules/armour/orders.hpp"
#include "rules/armour/sequence.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/armour/table_odds.hpp"
#include "rules/armour/view.hpp"
#include "rules/skirmish/commands.hpp"
#include "rules/skirmish/field_rules.hpp"

namespace sandtable::armour {
namespace {

using rules::State;

bool is_on_wheels(const state::Trooper& trooper) {
  return is_vehicle(find_type(trooper.kind()));
}

void check_unit(const Battle& battle, const Unit& unit) {
  const Numbers& numbers = battle.numbers;
  const Sheet& sheet = battle.sheet(unit.id());
  const int most_impact = battle.type_of(unit.id()).impact_percentage;

  rules::invariant(sheet.tokens() >= 0 && sheet.tokens() <= numbers.tokens, "tokens are in range");
  rules::invariant(sheet.impact_percentage() >= 0 && sheet.impact_percentage() <= most_impact, "IP is in range");
  rules::invariant(sheet.boxes_crossed() >= 0 && sheet.boxes_crossed() <= numbers.reaction.boxes, "boxes are in range");
  rules::invariant(unit.gone() == is_destroyed(numbers, sheet), "a unit is gone when it is destroyed, and only then");
  rules::invariant(!unit.gone() || (sheet.tokens() == 0 && sheet.damage_markers() == 0), "nothing is left of it then");
  rules::invariant(!sheet.may_act() || (acting_side(battle.game) == unit.side() && !unit.gone()),
                   "only the acting side's units may act");
  rules::invariant(!unit.vehicle() || !battle.battlefield.ground().building_at(skirmish::point_of(unit)),
                   "only infantry enters buildings");
}

class ArmourRules final : public skirmish::FieldRules<Game> {
 public:
  ArmourRules(const state::Scenario& scenario, const Numbers& numbers)
      : FieldRules(scenario, numbers.field), numbers_(numbers) {}

  State start(const state::Scenario& scenario, rules::Dice& /*dice*/, rules::Journal& journal) const override {
    Game game;
    for (const state::Force& force : scenario.sides()) {
      for (const state::Trooper& trooper : force.troopers()) {
        require(!trooper.on_roof(), "{} is a battalion, and cannot start on a roof.", trooper.name());
        *game.add_sheets() = fresh_sheet(numbers_, find_type(trooper.kind()));
      }
    }
    *game.mutable_field() = skirmish::deploy(battlefield(), scenario, is_on_wheels);

    return open_set_up(std::move(game), journal);
  }

  std::vector<wire::Command> commands(const State& state) const override {
    return skirmish::figures_as_commands(state.as<Game>().field());
  }

  void check(const State& state) const override {
    const Battle battle = battle_of(state.as<Game>());
    const state::Field& field = battle.field();
    skirmish::check_field(battlefield(), field);

    const bool under_way = !skirmish::is_setting_up(field) && !rules::is_over(field.ending());
    rules::invariant(acting_side(battle.game).has_value() == under_way, "a side acts while the battle is on");
    rules::invariant(battle.game.sheets_size() == field.figures_size(), "each unit has a sheet");
    for (const Unit& unit : field.figures()) {
      check_unit(battle, unit);
    }
  }

  Battle battle_of(const Game& game) const { return {battlefield(), numbers_, game}; }

 private:
  std::optional<Side> side_to_act(const Game& game) const override { return acting_side(game); }

  void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{battlefield(), numbers_, game, dice, journal};
    start_first_half(play);
  }

  void add_battle_offers(std::vector<wire::Offer>& offers, const Game& game, Side side) const override {
    add_step_offers(offers, battle_of(game), side);
  }

  wire::Preview ask_in_battle(const Game& game, Form& form) const override { return ask_order(battle_of(game), form); }

  void apply_in_battle(Game& game, Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{battlefield(), numbers_, game, dice, journal};
    apply_order(play, form);
  }

  wire::View view_without_figures(const Game& game, rules::Audience audience) const override {
    return view_around_figures(battle_of(game), audience);
  }

  void add_figure(wire::View& view, const Game& game, const Unit& unit) const override {
    draw_figure(view, battle_of(game), unit);
  }

  void end_battle(Game& game) const override { stand_down(game); }

  std::vector<Game> goes_in_battle(const Game& game, PieceId piece) const override {
    return goes_of(battle_of(game), piece);
  }

  skirmish::SheetEditor editor_of(Game& game) const override { return sheet_editor(battlefield(), numbers_, game); }

  void settle_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{battlefield(), numbers_, game, dice, journal};
    settle_step(play);
  }

  skirmish::Losses losses(const Game& game) const override { return losses_of(battle_of(game)); }

  void put_at_rest(Sheet& remembered, const Sheet& /*now*/) const override { remembered.clear_may_act(); }

  Numbers numbers_;
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<ArmourRules>(scenario, rules::read_numbers(declare_numbers, values));
}

}  // namespace

const rules::System& system() {
  static const rules::System armour{
      .name = "armour",
      .title = "Armour",
      .piece = "battalion",
      .pieces = "battalions",
      .manual = {"armour", "free-table"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = table_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return armour;
}

Battle battle_in(const rules::Rules& rules, const State& state) {
  return dynamic_cast<const ArmourRules&>(rules).battle_of(state.as<Game>());
}

}  // namespace sandtable::armour
