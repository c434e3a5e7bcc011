#include "rules/burst_fire/burst_fire.hpp"

#include "rules/burst_fire/editing.hpp"
#include "rules/burst_fire/orders.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/burst_fire/shot.hpp"
#include "rules/burst_fire/view.hpp"
#include "rules/burst_fire/withdrawal.hpp"
#include "rules/skirmish/commands.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/field_rules.hpp"

namespace sandtable::burst_fire {
namespace {

using rules::State;

void check_man(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  const auto& full = battle.numbers.man;
  const bool may_act = is_activated(battle, man) && !man.gone() && !skirmish::is_down(man);

  rules::invariant(sheet.lost() >= 0 && sheet.lost() <= full.loss_points, "LP are in range");
  rules::invariant(man.gone() || sheet.lost() < full.loss_points, "a man with no LP left is out");
  rules::invariant(sheet.actions() >= 0 && sheet.actions() <= full.actions, "actions are in range");
  rules::invariant(may_act || (sheet.actions() == 0 && !sheet.is_arriving()), "only the acting squad acts");
  rules::invariant(!(sheet.moves() && sheet.stays()), "a man who stays does not move");
}

class BurstFireRules final : public skirmish::BattleRules<Game, Numbers> {
 public:
  using BattleRules::BattleRules;

  State start(const state::Scenario& scenario, rules::Dice& /*dice*/, rules::Journal& journal) const override {
    Game game;
    *game.mutable_field() = skirmish::deploy(battlefield(), scenario);

    for (const Side side : rules::both_sides) {
      game.add_edges(own_edge(game.field(), side));
      for (const state::Trooper& trooper : scenario.sides(static_cast<int>(side)).troopers()) {
        game.add_sheets()->set_weapon(Weapon(skirmish::find_weapon(weapon_names, trooper.kind())));
      }
    }

    return open_set_up(std::move(game), journal);
  }

  std::vector<wire::Command> commands(const State& state) const override {
    return skirmish::teams_as_commands(state.as<Game>().field(), squad_word);
  }

  void check(const State& state) const override {
    const Battle battle = battle_of(state.as<Game>());
    skirmish::check_field(battlefield(), battle.field());
    skirmish::check_deck(battle.field(), battle.game.deck(), whole_deck(battle));

    rules::invariant(battle.game.edges_size() == 2, "each side has an edge");
    rules::invariant(battle.game.sheets_size() == battle.field().figures_size(), "each man has a sheet");
    for (const Figure& man : battle.field().figures()) {
      check_man(battle, man);
    }
  }

 private:
  std::optional<Side> side_to_act(const Game& game) const override { return acting_side(game); }

  void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    activate_next_squad(play);
  }

  void add_battle_offers(std::vector<wire::Offer>& offers, const Game& game, Side side) const override {
    add_activation_offers(offers, battle_of(game), side);
  }

  wire::Preview ask_in_battle(const Game& game, Form& form) const override {
    return ask_activation(battle_of(game), form);
  }

  void apply_in_battle(Game& game, Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    apply_activation(play, form);
    carry_on(play);
  }

  wire::View view_without_figures(const Game& game, rules::Audience audience) const override {
    return view_around_figures(battle_of(game), audience);
  }

  void add_figure(wire::View& view, const Game& game, const Figure& man) const override {
    draw_figure(view, battle_of(game), man);
  }

  void end_battle(Game& game) const override { stand_down(game); }

  std::vector<Game> goes_in_battle(const Game& game, PieceId piece) const override {
    return goes_of(battle_of(game), piece);
  }

  skirmish::SheetEditor editor_of(Game& game) const override { return sheet_editor(battlefield(), numbers(), game); }

  void settle_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    settle_step(play);
  }

  skirmish::Losses losses(const Game& game) const override { return losses_of(battle_of(game)); }

  void put_at_rest(Sheet& remembered, const Sheet& /*now*/) const override {
    remembered.clear_actions();
    remembered.clear_moves();
    remembered.clear_stays();
    remembered.clear_is_arriving();
  }

  void hide_progress(Game& known) const override { known.clear_last_actor(); }
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<BurstFireRules>(scenario, rules::read_numbers(declare_numbers, values));
}

}  // namespace

const rules::System& system() {
  static const rules::System burst_fire{
      .name = "burst-fire",
      .title = "Burst fire",
      .piece = "man",
      .pieces = "men",
      .manual = {"burst-fire", "free-table", "figures"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = table_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return burst_fire;
}

}  // namespace sandtable::burst_fire
