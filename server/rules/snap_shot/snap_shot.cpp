#include "rules/snap_shot/snap_shot.hpp"

#include <algorithm>

#include "rules/skirmish/commands.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/field_rules.hpp"
#include "rules/snap_shot/editing.hpp"
#include "rules/snap_shot/orders.hpp"
#include "rules/snap_shot/sequence.hpp"
#include "rules/snap_shot/shot.hpp"
#include "rules/snap_shot/view.hpp"

namespace sandtable::snap_shot {
namespace {

using rules::State;

void check_man(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  rules::invariant(sheet.combat_efficiency() >= 0, "CE is not below 0");
  rules::invariant(man.gone() == (sheet.combat_efficiency() == 0), "a man dies at 0 CE, and only then");
  rules::invariant(sheet.rounds() >= 0 && sheet.spare_clips() >= 0, "nothing is overspent");
  rules::invariant(!skirmish::is_down(man), "nobody is ever down");
  rules::invariant(man.facing() >= 0 && man.facing() < 360, "a facing is in range");
  rules::invariant(!man.gone() || battle.game.deck().in_play() != man.id(), "a dead man's card is not in play");
}

class SnapShotRules final : public skirmish::BattleRules<Game, Numbers> {
 public:
  using BattleRules::BattleRules;

  State start(const state::Scenario& scenario, rules::Dice& /*dice*/, rules::Journal& journal) const override {
    Game game;
    *game.mutable_field() = skirmish::deploy(battlefield(), scenario);

    for (const state::Force& force : scenario.sides()) {
      for (const state::Trooper& trooper : force.troopers()) {
        const auto weapon = Weapon(skirmish::find_weapon(weapon_names, trooper.kind()));
        *game.add_sheets() = fresh_sheet(numbers(), weapon, static_cast<int>(trooper.cards()));
      }
    }

    return open_set_up(std::move(game), journal);
  }

  std::vector<wire::Command> commands(const State& state) const override {
    return skirmish::figures_as_commands(state.as<Game>().field());
  }

  void check(const State& state) const override {
    const Battle battle = battle_of(state.as<Game>());
    skirmish::check_field(battlefield(), battle.field());

    rules::invariant(battle.game.sheets_size() == battle.field().figures_size(), "each man has a sheet");
    skirmish::check_deck(battle.field(), battle.game.deck(), whole_deck(battle));
    for (const Figure& man : battle.field().figures()) {
      check_man(battle, man);
    }
  }

 private:
  std::optional<Side> side_to_act(const Game& game) const override { return acting_side(game); }

  void begin_battle(Game& game, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    next_card(play);
  }

  void add_battle_offers(std::vector<wire::Offer>& offers, const Game& game, Side side) const override {
    add_card_offers(offers, battle_of(game), side);
  }

  wire::Preview ask_in_battle(const Game& game, Form& form) const override { return ask_card(battle_of(game), form); }

  void apply_in_battle(Game& game, Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Play play = play_of(game, dice, journal);
    apply_card(play, form);
  }

  wire::View view_without_figures(const Game& game, rules::Audience audience) const override {
    return view_around_figures(battle_of(game), audience);
  }

  void add_figure(wire::View& view, const Game& game, const Figure& man) const override {
    draw_figure(view, battle_of(game), man);
  }

  void add_facts_beyond_sheet(rules::Facts& facts, const Game& game, const Figure& man) const override {
    add_card_facts(facts, battle_of(game), man);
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

  // The deck is open to all, so it cannot be a secret how many cards a man has.
  void put_at_rest(Sheet& remembered, const Sheet& now) const override { remembered.set_cards(now.cards()); }

  void hide_progress(Game& known) const override {
    if (man_drawn(battle_of(known)).unseen()) {
      known.clear_use();
    }
  }
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<SnapShotRules>(scenario, rules::read_numbers(declare_numbers, values));
}

}  // namespace

const rules::System& system() {
  static const rules::System snap_shot{
      .name = "snap-shot",
      .title = "Snap shot",
      .piece = "man",
      .pieces = "men",
      .manual = {"snap-shot", "free-table", "figures"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = table_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return snap_shot;
}

}  // namespace sandtable::snap_shot
