// What must hold at every step of every game, whatever its rule system.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "common/random_orders.hpp"
#include "rules/conformance/random_umpire.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "support/kept.hpp"

namespace sandtable::tests {
namespace {

using rules::Audience;

// Everything that a viewer can be sent about a state, with `order` as the question that he asks of it.
std::string bytes_sent(const rules::Rules& rules, const rules::State& state, Audience audience,
                       const wire::Order& order) {
  std::string bytes =
      rules.redact(state, audience).bytes() + rules::view_for(rules, state, audience).SerializeAsString();

  for (const rules::Side side : rules::both_sides) {
    if (rules::knows_secrets_of(audience, side)) {
      for (const wire::Offer& offer : rules::offers_for(rules, state, side)) {
        bytes += offer.SerializeAsString();
      }

      wire::Order asked = order;
      asked.set_side(side);
      bytes += rules::advise(rules, state, asked).SerializeAsString();
    }
  }
  return bytes;
}

void expect_secrets_kept(const RandomGame& game, Audience audience, const wire::Order& order) {
  const rules::Rules& rules = game.rules();
  rules::Dice dice = game.next_dice();
  const rules::State imagined = rules.imagine(rules.redact(game.state(), audience), dice);

  EXPECT_NO_THROW(rules.check(imagined));
  EXPECT_TRUE(bytes_sent(rules, imagined, audience, order) == bytes_sent(rules, game.state(), audience, order))
      << "other secrets change what audience " << static_cast<int>(audience) << " is sent";
}

void expect_offers_match_the_wait(const RandomGame& game) {
  const wire::View view = game.view(Audience::onlookers);
  EXPECT_FALSE(view.prompt().empty());

  for (const rules::Side side : rules::both_sides) {
    std::set<std::pair<std::string, rules::PieceId>> distinct;
    bool can_act = false;

    for (const wire::Offer& offer : rules::offers_for(game.rules(), game.state(), side)) {
      EXPECT_EQ(offer.side(), side);
      EXPECT_TRUE(distinct.emplace(offer.verb(), offer.piece()).second) << offer.verb() << " is offered twice";
      can_act = can_act || offer.kind() != wire::OFFER_KIND_ASIDE;
    }
    EXPECT_EQ(can_act, std::count(view.waiting_for().begin(), view.waiting_for().end(), side) == 1);
    EXPECT_EQ(can_act, game.rules().progress(game.state()).waits_for.at(side));
  }
}

// What has been drawn of a game under one set of house rules, for each audience in turn.
struct Drawn {
  rules::ViewMemo memo;
  wire::View last;
  rules::Prints prints;
};

void expect_short_cuts_agree(const RandomGame& game, Audience audience, Drawn& drawn) {
  const rules::State known = game.rules().redact(game.state(), audience);
  const wire::View whole = game.view(audience);
  const rules::PackedView packed = game.rules().packed_view(known, audience, drawn.prints, drawn.memo);

  wire::Kept kept;
  kept.set_other_pieces(packed.keeps_other_pieces);
  kept.set_hands(packed.keeps_hands);
  wire::View unpacked;
  EXPECT_TRUE(unpacked.ParseFromString(packed.bytes()));
  restore_kept(unpacked, kept, drawn.last);
  EXPECT_TRUE(unpacked.SerializeAsString() == whole.SerializeAsString()) << "the packed view differs";

  drawn.last = whole;
  drawn.prints = packed.prints;

  if (audience == Audience::onlookers) {
    const wire::View headlines = game.rules().headlines(game.state());
    EXPECT_EQ(headlines.stage(), whole.stage());
    EXPECT_EQ(headlines.hidden_movement(), whole.hidden_movement());
    EXPECT_EQ(headlines.result().SerializeAsString(), whole.result().SerializeAsString());
    EXPECT_THAT(headlines.waiting_for(), testing::ElementsAreArray(whole.waiting_for()));
  }
}

void expect_odds_add_up(const wire::Preview& preview) {
  std::uint32_t ways = 0;
  for (const wire::Outcome& outcome : preview.outcomes()) {
    ways += outcome.ways();
  }
  EXPECT_EQ(ways, preview.out_of()) << preview.title();
}

// The order with one thing about it made wrong, or at least different.
wire::Order spoilt(wire::Order order, std::mt19937_64& random) {
  const auto any_number = [&] {
    constexpr std::int32_t awkward[] = {0, 1, 2, 7, 19, -1, 1000, 4321, INT32_MAX, INT32_MIN};
    return awkward[random() % std::size(awkward)];
  };
  const auto last_answer = [&] {
    return order.answers().empty() ? order.add_answers() : &*order.mutable_answers()->rbegin();
  };

  order.clear_token();
  switch (random() % 9) {
    case 0:
      order.set_side(random() % 3);
      break;
    case 1:
      order.set_piece(any_number());
      break;
    case 2:
      order.set_verb(order.verb() + "x");
      break;
    case 3:
      order.clear_answers();
      break;
    case 4:
      order.add_answers()->set_number(any_number());
      break;
    case 5:
      last_answer()->set_number(any_number());
      break;
    case 6:
      last_answer()->set_piece(any_number());
      break;
    case 7:
      last_answer()->set_area(any_number());
      break;
    default:
      *last_answer()->mutable_point() = to_wire({any_number(), any_number()});
  }
  return order;
}

// What `ask` accepts, `apply` does; and what it does not is refused for the same reason, with the dice untouched.
void expect_ask_and_play_agree(const RandomGame& game, const wire::Order& order) {
  const wire::Advice advice = rules::advise(game.rules(), game.state(), order, rules::Detail::brief);
  bool rolled = false;
  const rules::Dice watched([&](std::uint32_t /*sides*/) {
    rolled = true;
    return 1U;
  });

  try {
    game.rules().check(rules::play(game.rules(), game.state(), order, watched).state);
    EXPECT_TRUE(advice.has_preview()) << order.ShortDebugString();
  } catch (const Refusal& refusal) {
    EXPECT_FALSE(advice.has_preview()) << order.ShortDebugString() << ": " << refusal.what();
    EXPECT_FALSE(rolled);
    EXPECT_THAT(refusal.what(), testing::EndsWith(advice.has_refusal() ? advice.refusal() : ""));
    EXPECT_STRNE(refusal.what(), "");
  }
}

// Whatever is offered as a trial can be asked about.
void expect_trials_answered(const RandomGame& game, std::mt19937_64& random) {
  const std::vector<wire::Command> commands = game.rules().commands(game.state());
  const wire::Command& command = commands.at(random() % commands.size());

  const std::vector<wire::Offer> trials =
      rules::trials_for(game.rules(), game.state(), command.side(), command.pieces(0));
  if (!trials.empty()) {
    const wire::Advice advice =
        rules::try_out(game.rules(), game.state(), begin_order(trials[random() % trials.size()]));
    EXPECT_THAT(advice.refusal(), testing::Not(testing::HasSubstr("not your go")));
    EXPECT_THAT(advice.refusal(), testing::Not(testing::HasSubstr("tried out")));
  }
}

void expect_sound_order(RandomGame& game, Audience audience, std::mt19937_64& random) {
  ASSERT_NO_THROW(game.rules().check(game.state()));

  const std::string stored = game.state().bytes();
  EXPECT_TRUE(game.system().read_state(stored, game.system().state_version).bytes() == stored);

  const auto order = game.choose_order();
  ASSERT_TRUE(order.has_value()) << "dead end: " << game.view(Audience::all_seeing).prompt();
  expect_offers_match_the_wait(game);
  expect_odds_add_up(rules::advise(game.rules(), game.state(), *order, rules::Detail::brief).preview());
  expect_secrets_kept(game, audience, *order);
  expect_ask_and_play_agree(game, spoilt(*order, random));
  EXPECT_TRUE(game.state().bytes() == stored);

  game.play(*order);
  EXPECT_FALSE(game.step().told.empty()) << order->verb() << " told nothing";
}

// Says how many of the umpire's acts were accepted, if there is one.
int expect_conformance(const state::Scenario& scenario, const rules::HouseValues& values, std::uint32_t seed,
                       bool with_umpire = false) {
  constexpr int most_orders = 20'000;
  RandomGame game(scenario, values, seed);
  std::mt19937_64 random(seed);
  int acts = 0;
  Drawn drawn;

  for (int orders = 0; !game.is_over() && !testing::Test::HasFailure(); ++orders) {
    SCOPED_TRACE(fmt::format("seed {}, order {}", seed, orders));
    EXPECT_LT(orders, most_orders) << "the game does not end";
    expect_short_cuts_agree(game, rules::every_audience.at(orders % 3), drawn);
    expect_sound_order(game, rules::every_audience.at(orders % 3), random);

    if (with_umpire && !game.is_over() && random() % 3 == 0) {
      expect_trials_answered(game, random);
      const rules::Rules* rules_before = &game.rules();
      acts += meddle(game, scenario, random) ? 1 : 0;
      if (&game.rules() != rules_before) {
        drawn = {};
      }
    }
  }

  EXPECT_NO_THROW(game.rules().check(game.state()));
  expect_short_cuts_agree(game, Audience::onlookers, drawn);
  EXPECT_THAT(game.view(Audience::onlookers).waiting_for(), testing::IsEmpty());
  EXPECT_THAT(rules::offers_for(game.rules(), game.state(), 0), testing::IsEmpty());
  return acts;
}

std::vector<std::string> scenario_names() {
  std::vector<std::string> names;
  for (const auto& [name, scenario] : scenarios_to_play()) {
    names.push_back(name);
  }
  return names;
}

class Conformance : public testing::TestWithParam<std::string> {
 protected:
  const state::Scenario& scenario = scenarios_to_play().at(GetParam());

  // `--gtest_repeat=N --gtest_shuffle` plays other games each time.
  const std::uint32_t first_seed = GTEST_FLAG_GET(shuffle) ? 100 * testing::UnitTest::GetInstance()->random_seed() : 1;
};

TEST_P(Conformance, HoldsUnderEveryPreset) {
  std::uint32_t seed = first_seed;
  for (const rules::Preset& preset : rules::find_system(scenario.system()).presets) {
    SCOPED_TRACE(preset.name);
    expect_conformance(scenario, scenarios::house_values(scenario, preset.name), seed++);
  }
}

TEST_P(Conformance, HoldsUnderRandomHouseRules) {
  for (std::uint32_t seed = first_seed; seed < first_seed + 8; ++seed) {
    expect_conformance(scenario, random_house_rules(scenario, seed), seed);
  }
}

TEST_P(Conformance, HoldsUnderAnUmpireWhoActsAtRandom) {
  int acts = expect_conformance(scenario, scenarios::house_values(scenario), first_seed, true);
  for (std::uint32_t seed = first_seed + 1; seed < first_seed + 4; ++seed) {
    acts += expect_conformance(scenario, random_house_rules(scenario, seed), seed, true);
  }
  EXPECT_GT(acts, 5);
}

TEST_P(Conformance, HoldsUnderHiddenMovement) {
  if (scenario.table().areas().empty()) {
    rules::HouseValues values = scenarios::house_values(scenario);
    values.set("hidden-movement", "true");
    values.set("game.turns", "3");
    expect_conformance(scenario, values, first_seed);
    expect_conformance(scenario, values, first_seed + 1, true);
  } else {
    EXPECT_THROW(scenarios::house_values(scenario).set("hidden-movement", "true"), Refusal);
  }
}

TEST_P(Conformance, EitherSideCanConcedeOrBothAgreeToScore) {
  const auto aside = [](RandomGame& game, rules::Side side, const char* verb) {
    wire::Order order;
    order.set_side(side);
    order.set_verb(verb);
    game.play(order);
    game.rules().check(game.state());
  };

  for (const int orders_first : {0, 12}) {
    RandomGame conceded(scenario, scenarios::house_values(scenario), first_seed);
    RandomGame agreed(scenario, scenarios::house_values(scenario), first_seed);
    for (int count = 0; count < orders_first; ++count) {
      conceded.play(conceded.choose_order().value());
      agreed.play(agreed.choose_order().value());
    }

    aside(conceded, 0, "concede");
    EXPECT_EQ(conceded.view(Audience::onlookers).result().winner(), 1);
    EXPECT_THAT(conceded.view(Audience::onlookers).waiting_for(), testing::IsEmpty());

    aside(agreed, 1, "score-now");
    EXPECT_FALSE(agreed.is_over());
    aside(agreed, 0, "score-now");
    EXPECT_TRUE(agreed.is_over());
  }
}

INSTANTIATE_TEST_SUITE_P(Every, Conformance, testing::ValuesIn(scenario_names()), [](const auto& test) {
  std::string name = test.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

}  // namespace
}  // namespace sandtable::tests
