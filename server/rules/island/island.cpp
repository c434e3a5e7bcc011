#include "rules/island/island.hpp"

#include "common/refusal.hpp"
#include "rules/island/cards.hpp"
#include "rules/island/chart.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/editing.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/melee_deck.hpp"
#include "rules/island/orders.hpp"
#include "rules/island/sequence.hpp"
#include "rules/island/view.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

using rules::invariant;
using rules::State;

void check_division(const Battle& battle, const Division& division) {
  const auto& numbers = battle.numbers().division;
  const int figures = division.casualty_figures();

  invariant(division.men() >= 0 && division.in_rally_zone() >= 0, "no count of men is below 0");
  invariant(division.men() + division.in_rally_zone() <= numbers.men, "a division gains no men");
  invariant(figures >= 0 && figures <= numbers.most_figures, "casualty figures are in range");
  invariant(division.suppressed() ? figures > 0 : figures < numbers.figures_to_suppress, "figures suppress");

  if (!is_on_map(division)) {
    invariant(division.in_rally_zone() + figures == 0, "a division off the map has no casualties");
    return;
  }

  const bool in_contact = opponent_of(battle.game, division) != nullptr;
  invariant(!is_destroyed(division), "a destroyed division is off the map");
  invariant(division_in(battle.game, division.area(), division.side()) == &division, "one division a side in an area");
  invariant(!in_contact || !battle.game.has_choosing_card(), "every contact is fought on its card");
  invariant(in_contact || division.side() == defender || !is_standing_hq(battle, division.area()),
            "an HQ that the invader alone is in is destroyed");
}

void check_cards(const Battle& battle) {
  invariant(battle.game.hands_size() == 2, "each side has a hand");
  for (const Game::Hand& hand : battle.game.hands()) {
    invariant(hand.hidden() == 0, "a whole state hides no sequence card");
    invariant(hand.held_size() + hand.played_size() <= battle.numbers().hand, "a hand is no larger than the rules say");
    invariant(!hand.held().empty() || !battle.game.has_choosing_card(), "there is a card to choose");
  }

  unseen_cards(battle.game.melee(), battle.numbers());
  for (const Game::Fighter& fighter : battle.game.melee().fighters()) {
    invariant(fighter.hidden() == 0, "a whole state hides no melee card");
    invariant(std::ranges::is_sorted(fighter.cards()), "melee cards are sorted");
  }
}

Theatre theatre_of(const state::Scenario& scenario, const rules::HouseValues& values) {
  for (const state::Force& force : scenario.sides()) {
    const auto is_division = [](const state::Trooper& trooper) { return trooper.kind() == "division"; };
    require(!force.troopers().empty() && std::ranges::all_of(force.troopers(), is_division),
            "On an island, {} needs divisions and no other pieces.", force.name());
  }

  Numbers numbers = rules::read_numbers(declare_numbers, values);
  if (!scenario.cards().empty()) {
    numbers.cards.assign(scenario.cards().begin(), scenario.cards().end());
  }
  return {Map(scenario.table()), numbers, {scenario.sides(0).name(), scenario.sides(1).name()}, scenario.first_side()};
}

class IslandRules final : public rules::Rules {
 public:
  explicit IslandRules(Theatre theatre) : theatre_(std::move(theatre)) {}

  State start(const state::Scenario& scenario, rules::Dice& dice, rules::Journal& journal) const override {
    Game game;
    Play play{theatre_, game, dice, journal};

    for (const Side side : rules::both_sides) {
      const state::Force& force = scenario.sides(static_cast<int>(side));
      for (const state::Trooper& trooper : force.troopers()) {
        Division& division = *game.add_divisions();
        division.set_id(game.divisions_size());
        division.set_side(side);
        division.set_name(trooper.name());
        division.set_men(theatre_.numbers.division.men);
      }

      const CardSet private_cards(force.cards().begin(), force.cards().end());
      game.add_hands();
      deal_hand(play, side, private_cards.empty() ? theatre_.numbers.cards : private_cards);
    }

    start_first_turn(play);
    return State(std::move(game));
  }

  rules::Progress progress(const State& state) const override {
    const Game& game = state.as<Game>();
    const std::optional<Side> awaited = awaited_side(game);
    return {static_cast<int>(game.turn()), {awaited == invader, awaited == defender}, rules::result_in(game.ending())};
  }

  std::vector<wire::Command> commands(const State& state) const override {
    std::array<std::uint32_t, 2> counts{};
    std::vector<wire::Command> all;
    for (const Division& division : state.as<Game>().divisions()) {
      all.push_back(rules::make_command(division.side(), ++counts.at(division.side()), division.name()));
      all.back().add_pieces(division.id());
    }
    return all;
  }

  State redact(const State& state, rules::Audience audience) const override {
    Game game = state.as<Game>();
    for (const Side side : rules::both_sides) {
      if (rules::knows_secrets_of(audience, side)) {
        continue;
      }
      hide_hand(*game.mutable_hands(static_cast<int>(side)));
      if (game.has_melee()) {
        hide_melee_cards(fighter_of(*game.mutable_melee(), side));
      }
    }
    return State(std::move(game));
  }

  Offers offers(const State& known, Side side) const override {
    const Battle battle = battle_of(known);
    return rules::is_over(battle.game.ending()) ? Offers() : offers_of(battle, side);
  }

  wire::Preview ask(const State& known, Form& form) const override { return ask_order(battle_of(known), form); }

  void apply(State& state, Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{theatre_, state.as<Game>(), dice, journal};
    apply_order(play, form);
  }

  wire::View view(const State& known, rules::Audience audience) const override {
    return view_of(battle_of(known), audience);
  }

  wire::Sight look(const State& known, PieceId piece) const override { return field_of_fire(battle_of(known), piece); }

  State imagine(const State& known, rules::Dice& dice) const override {
    Game game = known.as<Game>();
    for (Game::Hand& hand : *game.mutable_hands()) {
      imagine_hand(hand, theatre_.numbers.cards, dice);
    }
    if (game.has_melee()) {
      imagine_melee_cards(*game.mutable_melee(), theatre_.numbers, dice);
    }
    return State(std::move(game));
  }

  std::vector<State> suppose_go(const State& known, PieceId piece) const override {
    std::vector<State> goes;
    for (Game& go : goes_of(battle_of(known), piece)) {
      goes.emplace_back(std::move(go));
    }
    return goes;
  }

  wire::PieceForm piece_form(const State& state, const wire::ReadPiece& which) const override {
    return division_form(battle_of(state), which);
  }

  void edit(State& state, const wire::Edit& edit, rules::Journal& journal) const override {
    edit_division(theatre_, state.as<Game>(), edit, journal);
  }

  void settle(State& state, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{theatre_, state.as<Game>(), dice, journal};
    settle_step(play);
  }

  void conclude(State& state, const wire::Verdict& verdict, rules::Journal& journal) const override {
    Game& game = state.as<Game>();
    rules::apply_verdict(*game.mutable_ending(), theatre_.names, standing(battle_of(state)), verdict, journal);
    game.clear_waiting();
  }

  void check(const State& state) const override {
    const Battle battle = battle_of(state);
    invariant(awaited_side(battle.game).has_value() != rules::is_over(battle.game.ending()),
              "a side is awaited until the game is over");

    for (const Division& division : battle.game.divisions()) {
      check_division(battle, division);
    }
    check_cards(battle);
  }

  const Theatre& theatre() const { return theatre_; }

 private:
  Battle battle_of(const State& state) const { return {theatre_, state.as<Game>()}; }

  Theatre theatre_;
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<IslandRules>(theatre_of(scenario, values));
}

// The target is a full division.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys) {
  const Numbers numbers = rules::read_numbers(declare_numbers, values);
  const auto& division = numbers.division;

  Shot shot;
  shot.men = keys.number("men", 1, division.men, division.men);
  shot.range = keys.number("range", 0, numbers.fire.range, 0);
  shot.casualty_figures = keys.number("figures", 0, division.most_figures, 0);
  shot.at_hq = keys.flag("cover");

  if (shot.casualty_figures >= division.figures_to_suppress) {
    wire::Preview preview;
    preview.set_total_label("Fire Points");
    preview.set_total("0");
    preview.add_notes("The division is suppressed, and cannot fire.");
    return {preview, 0, 0, "men killed"};
  }

  const int points = std::max(fire_points(numbers, shot).total(), 0);
  int killed_in_100_shots = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    killed_in_100_shots += std::min(losses_for(numbers, points, roll).killed, division.men);
  }
  return {shot_odds(numbers, shot), points, killed_in_100_shots / 100.0, "men killed"};
}

}  // namespace

const rules::System& system() {
  static const rules::System island{
      .name = "island",
      .title = "Areas and cards",
      .piece = "division",
      .pieces = "divisions",
      .manual = {"island"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = table_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return island;
}

const Theatre& theatre_in(const rules::Rules& rules) {
  return dynamic_cast<const IslandRules&>(rules).theatre();
}

}  // namespace sandtable::island
