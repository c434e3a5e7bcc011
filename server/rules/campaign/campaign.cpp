#include "rules/campaign/campaign.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/editing.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/losses.hpp"
#include "rules/campaign/orders.hpp"
#include "rules/campaign/roll.hpp"
#include "rules/campaign/secrets.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/campaign/view.hpp"
#include "rules/campaign/winning.hpp"
#include "rules/core/campaign_rules.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::campaign {
namespace {

using rules::invariant;
using rules::State;

RegionId base_of(const state::Scenario& scenario, Side side) {
  std::vector<RegionId> bases;
  for (const wire::Area& region : scenario.table().areas()) {
    if (region.has_base_of() && region.base_of() == side) {
      bases.push_back(region.id());
    }
  }

  const std::string& name = scenario.sides(static_cast<int>(side)).name();
  require(bases.size() == 1, "{} needs one base, and has {}.", in_quotes(name), bases.size());
  return bases.front();
}

Theatre theatre_of(const state::Scenario& scenario, const rules::HouseValues& values) {
  require(scenario.table_of_region_size() == scenario.table().areas_size(),
          "Every region of a campaign needs a table.");
  for (const std::uint32_t index : scenario.table_of_region()) {
    require(index < static_cast<std::uint32_t>(scenario.tables_size()), "Every region of a campaign needs a table.");
  }
  std::ranges::for_each(scenario.tables(), check_table);

  return {rules::AreaMap(scenario.table()),
          rules::read_numbers(declare_numbers, values),
          {scenario.sides(0).name(), scenario.sides(1).name()},
          {base_of(scenario, 0), base_of(scenario, 1)},
          scenario.title(),
          scenario.umpired(),
          {scenario.tables().begin(), scenario.tables().end()},
          {scenario.table_of_region().begin(), scenario.table_of_region().end()}};
}

void muster(Play& play, Side side, const state::Trooper& trooper) {
  const RegionId region = trooper.area();
  const std::string name = in_quotes(trooper.name());
  require(region >= 1 && region <= play.map().all().size(), "{} needs a region to start in.", name);
  require(std::ranges::count(battalion_types, trooper.kind()) == 1, "{} needs a type of battalion, and {} is none.",
          name, in_quotes(trooper.kind()));
  require(owner_of(play.game, region) != rules::enemy_of(side), "{} cannot start in {}, which is the enemy's.", name,
          in_quotes(play.map().name(region)));
  require(std::ssize(forces_in(play.game, region, side)) < play.numbers().force.in_region,
          "{} cannot start in {}, which is full.", name, in_quotes(play.map().name(region)));

  Force& force = *play.game.add_forces();
  force.set_id(play.game.forces_size());
  force.set_side(side);
  force.set_name(trooper.name());
  force.set_region(region);
  force.mutable_books()->set_strength(play.numbers().force.strength);
  force.mutable_books()->set_last_battalion(trooper.kind());
  recruit(play.numbers(), force);

  if (!owner_of(play.game, region)) {
    play.headquarters(side).add_regions(region);
  }
}

void check_force(const War& war, const Force& force) {
  const Game::Books& books = force.books();
  invariant(force.has_books(), "a whole state has every force's books");
  invariant(force.disbanded() == (force.region() == 0), "a force is on the map until it disbands");
  if (force.disbanded()) {
    return;
  }

  invariant(books.strength() >= 1 && books.strength() <= war.numbers().force.strength, "strength is in range");
  invariant(!books.roll().empty() && books.roll_size() <= war.numbers().size.men, "a roll is never empty or overfull");
  invariant(std::ssize(forces_in(war.game, force.region(), force.side())) <= war.numbers().force.in_region,
            "no region is crowded");
  invariant(books.bound_for() == 0 || war.map().steps_between(force.region(), books.bound_for()) == 1,
            "a force marches along a link");
  invariant(!is_planning(war.game) || forces_in(war.game, force.region(), rules::enemy_of(force.side())).empty(),
            "enemies share no region between turns");
}

class LongWarRules final : public rules::CampaignRules {
 public:
  explicit LongWarRules(Theatre theatre) : theatre_(std::move(theatre)) {}

  State start(const state::Scenario& scenario, rules::Dice& dice, rules::Journal& journal) const override {
    Game game;
    Play play{theatre_, game, dice, journal};

    for (const Side side : rules::both_sides) {
      game.add_headquarters()->add_regions(theatre_.bases.at(side));
    }
    for (const Side side : rules::both_sides) {
      const state::Force& army = scenario.sides(static_cast<int>(side));
      require(!army.troopers().empty(), "{} has no forces.", army.name());
      for (const state::Trooper& trooper : army.troopers()) {
        muster(play, side, trooper);
      }
    }

    start_turn(play);
    return State(std::move(game));
  }

  rules::Progress progress(const State& state) const override {
    const War war = war_of(state);
    return {
        static_cast<int>(war.game.turn()), {waits_for(war, 0), waits_for(war, 1)}, rules::result_in(war.game.ending())};
  }

  std::vector<wire::Command> commands(const State& state) const override {
    std::array<std::uint32_t, 2> counts{};
    std::vector<wire::Command> all;
    for (const Force& force : state.as<Game>().forces()) {
      all.push_back(rules::make_command(force.side(), ++counts.at(force.side()), force.name()));
      all.back().add_pieces(force.id());
    }
    return all;
  }

  State redact(const State& state, rules::Audience audience) const override {
    return State(known_to(war_of(state), audience));
  }

  Offers offers(const State& known, Side side) const override { return offers_of(war_of(known), side); }

  wire::Preview ask(const State& known, Form& form) const override { return ask_order(war_of(known), form); }

  void apply(State& state, Form& form, rules::Dice& dice, rules::Journal& journal) const override {
    Play play{theatre_, state.as<Game>(), dice, journal};
    apply_order(play, form);
  }

  wire::View view(const State& known, rules::Audience audience) const override {
    return view_of(war_of(known), audience);
  }

  wire::Sight look(const State& known, PieceId piece) const override { return outlook_of(war_of(known), piece); }

  State imagine(const State& known, rules::Dice& dice) const override {
    return State(imagine_secrets(war_of(known), dice));
  }

  // An order here has no odds to try out.
  std::vector<State> suppose_go(const State& /*known*/, PieceId /*piece*/) const override { return {}; }

  wire::PieceForm piece_form(const State& state, const wire::ReadPiece& which) const override {
    return force_form(war_of(state), which);
  }

  void edit(State& state, const wire::Edit& edit, rules::Journal& journal) const override {
    edit_force(theatre_, state.as<Game>(), edit, journal);
  }

  // No edit that is allowed takes anything from a step that waits.
  void settle(State& state, rules::Dice& /*dice*/, rules::Journal& /*journal*/) const override {
    const std::uint32_t turn = state.as<Game>().turn();
    require(static_cast<int>(turn) <= theatre_.numbers.turns, "It is turn {} already.", turn);
  }

  void conclude(State& state, const wire::Verdict& verdict, rules::Journal& journal) const override {
    rules::apply_verdict(*state.as<Game>().mutable_ending(), theatre_.names, standing(war_of(state)), verdict, journal);
  }

  void check(const State& state) const override {
    const War war = war_of(state);
    invariant(war.game.headquarters_size() == 2, "each side has headquarters");
    for (const Force& force : war.game.forces()) {
      check_force(war, force);
    }

    invariant(
        rules::is_over(war.game.ending()) || has_battle_under_way(war.game) || waits_for(war, 0) || waits_for(war, 1),
        "a side or a battle is awaited until the campaign is over");
  }

  std::vector<rules::BattleCall> battles(const State& state) const override {
    const War war = war_of(state);
    std::vector<rules::BattleCall> calls;
    for (const Battle& battle : war.game.battles()) {
      if (!rules::is_over(war.game.ending()) && !battle.fielded().empty()) {
        calls.push_back(call_for(war, battle));
      }
    }
    return calls;
  }

  void take_outcome(State& state, const rules::Outcome& outcome, rules::Dice& dice,
                    rules::Journal& journal) const override {
    Play play{theatre_, state.as<Game>(), dice, journal};
    campaign::take_outcome(play, outcome);
  }

  const Theatre& theatre() const { return theatre_; }

 private:
  War war_of(const State& state) const { return {theatre_, state.as<Game>()}; }

  Theatre theatre_;
};

std::unique_ptr<const rules::Rules> prepare(const state::Scenario& scenario, const rules::HouseValues& values) {
  return std::make_unique<LongWarRules>(theatre_of(scenario, values));
}

rules::Odds no_odds(const rules::HouseValues& /*values*/, rules::OddsKeys& /*keys*/) {
  refuse("Nobody shoots on a campaign's map. Name the rule system of the battle.");
}

}  // namespace

const rules::System& system() {
  static const rules::System campaign{
      .name = "campaign",
      .title = "Campaign",
      .piece = "force",
      .pieces = "forces",
      .manual = {"campaign"},
      .house_rules = rules::list_house_rules(declare_numbers),
      .presets = presets(),
      .prepare = prepare,
      .odds = no_odds,
      .state_version = 1,
      .read_state = State::read<Game>,
  };
  return campaign;
}

const Theatre& theatre_in(const rules::Rules& rules) {
  return dynamic_cast<const LongWarRules&>(rules).theatre();
}

}  // namespace sandtable::campaign
