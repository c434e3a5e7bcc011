#include "rules/fire_teams/fire_teams.hpp"

#include "rules/fire_teams/deck.hpp"
#include "rules/fire_teams/editing.hpp"
#include "rules/fire_teams/orders.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/fire_teams/table_odds.hpp"
#include "rules/fire_teams/view.hpp"
#include "rules/skirmish/commands.hpp"
#include "rules/skirmish/field_rules.hpp"

namespace sandtable::fire_teams {
namespace {

using rules::State;

void check_man(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());

  rules::invariant(sheet.combat_efficiency() >= 0, "CE is not below 0");
  rules::invariant(man.gone() == (sheet.combat_efficiency() == 0), "a man dies at 0 CE, and only then");
  rules::invariant(sheet.rounds() >= 0 && sheet.spare_clips() >= 0 && sheet.grenades() >= 0, "nothing is overspent");
  rules::invariant(sheet.actions() >= 0 && sheet.actions() <= battle.numbers.man.actions, "actions are in range");
  rules::invariant(sheet.actions() == 0 || (is_activated(battle.game, man) && !man.gone()),
                   "only the acting team has actions");
}

class FireTeamsRules final : public skirmish::BattleRules<Game, Numbers> {
 public:
  using BattleRules::BattleRules;

  State start(const state::Scenario& scenario, rules::Dice& /*dice*/, rules::Journal& journal) const override {
    Game game;
    *game.mutable_field() = skirmish::deploy(battlefield(), scenario);

    for (const Side side : rules::both_sides) {
      for (const state::Trooper& trooper : scenario.sides(static_cast<int>(side)).troopers()) {
        *game.add_sheets() = fresh_sheet(numbers(), Weapon(skirmish::find_weapon(weapon_names, trooper.kind())));
      }
      *game.add_decks()->mutable_bag() = whole_deck(battle_of(game), side);
    }

    return open_set_up(std::move(game), journal);
  }

  State redact(const State& state, rules::Audience audience) const override {
    State known = BattleRules::redact(state, audience);
    Game& game = known.as<Game>();
    for (const Side side : rules::both_sides) {
      if (!rules::knows_secrets_of(audience, side)) {
        hide_held_cards(*game.mutable_decks(static_cast<int>(side)));
      }
    }
    return known;
  }

  State imagine(const State& known, rules::Dice& dice) const override {
    State whole = BattleRules::imagine(known, dice);
    for (Game::Deck& deck : *whole.as<Game>().mutable_decks()) {
      imagine_held_cards(deck, dice);
    }
    return whole;
  }

  std::vector<wire::Command> commands(const State& state) const override {
    return skirmish::teams_as_commands(state.as<Game>().field(), "team");
  }

  void check(const State& state) const override {
    const Battle battle = battle_of(state.as<Game>());
    const state::Field& field = battle.field();
    skirmish::check_field(battlefield(), field);

    const bool under_way = !skirmish::is_setting_up(field) && !rules::is_over(field.ending());
    rules::invariant(acting_side(battle.game).has_value() == under_way, "a side acts while the battle is on");
    rules::invariant(battle.game.sheets_size() == field.figures_size(), "each man has a sheet");
    for (const Figure& man : field.figures()) {
      check_man(battle, man);
    }

    rules::invariant(battle.game.decks_size() == 2, "each side has a deck");
    for (const Game::Deck& deck : battle.game.decks()) {
      rules::invariant(deck.hidden() == 0, "a whole state hides no card");
      rules::invariant(deck.held_size() < numbers().deck.drawn, "the first card drawn is played at once");
    }
  }

 private:
  std::optional<Side> side_to_act(const Game& game) const override { return acting_side(game); }

  void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    start_first_phase(play);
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

  void add_cards(wire::View& view, const Game& game) const override { draw_cards(view, battle_of(game)); }
  void add_facts_of_cards(rules::Facts& facts, const Game& game) const override { add_card_facts(facts, game); }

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
    remembered.clear_has_moved();
    remembered.clear_has_attacked();
  }

  void hide_progress(Game& known) const override { known.clear_last_actor(); }
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<FireTeamsRules>(scenario, rules::read_numbers(declare_numbers, values));
}

}  // namespace

const rules::System& system() {
  static const rules::System fire_teams{
      .name = "fire-teams",
      .title = "Fire teams",
      .piece = "man",
      .pieces = "men",
      .manual = {"fire-teams", "free-table", "figures"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = table_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return fire_teams;
}

}  // namespace sandtable::fire_teams
