// What must hold at every step of a game with hidden movement.

#include <gmock/gmock.h>

#include <set>

#include "rules/conformance/random_game.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

using Pieces = std::set<rules::PieceId>;

Pieces pieces_in(const wire::View& view) {
  Pieces pieces;
  for (const wire::Piece& piece : view.pieces()) {
    pieces.insert(piece.id());
  }
  return pieces;
}

std::vector<wire::Event> events_for(const rules::Step& step, rules::Audience audience) {
  std::vector<wire::Event> events;
  for (const state::Told& told : step.told) {
    if (rules::is_told_to(told, audience)) {
      events.push_back(told.event());
    }
  }
  return events;
}

std::string all_learnt(const rules::Rules& rules, const rules::Step& step, rules::Audience audience) {
  std::string learnt = rules::view_for(rules, step.state, audience).SerializeAsString();
  for (const wire::Event& event : events_for(step, audience)) {
    learnt += event.SerializeAsString();
  }
  for (state::Blow blow : step.blows) {
    if ((blow.audiences() & rules::bit_of(audience)) != 0) {
      blow.clear_audiences();
      learnt += blow.SerializeAsString();
    }
  }
  return learnt;
}

rules::State world_of(const RandomGame& game, rules::Side side) {
  rules::Dice dice = game.next_dice();
  return game.rules().imagine(game.rules().redact(game.state(), rules::audience_of(side)), dice);
}

// It found nobody, pushed no enemy about and left the go as it was, so no unseen piece had a say in it.
bool met_nothing_hidden(const rules::Step& step, const wire::Order& order) {
  return order.verb() != "done" &&
         std::ranges::none_of(events_for(step, rules::audience_of(order.side())), [&](const wire::Event& event) {
           const std::string& role = event.role();
           return role == "sighting" || role == "card" || role == "result" ||
                  (role == "move" && event.side() != order.side());
         });
}

// Plays the order in the true world and in one that its side imagines. False if the two cannot be compared.
bool play_in_two_worlds(RandomGame& game, const wire::Order& order) {
  const rules::Step imagined = rules::play(game.rules(), world_of(game, order.side()), order, game.next_dice());
  game.play(order);
  if (!met_nothing_hidden(game.step(), order) || !met_nothing_hidden(imagined, order)) {
    return false;
  }

  for (const rules::Audience audience : {rules::audience_of(order.side()), rules::Audience::onlookers}) {
    EXPECT_TRUE(all_learnt(game.rules(), game.step(), audience) == all_learnt(game.rules(), imagined, audience))
        << "unseen pieces change what audience " << static_cast<int>(audience) << " learns";
  }
  return true;
}

void expect_onlookers_know_no_more_than(const RandomGame& game, rules::Side side) {
  const auto onlookers = rules::Audience::onlookers;
  EXPECT_TRUE(game.rules().redact(world_of(game, side), onlookers).bytes() ==
              game.rules().redact(game.state(), onlookers).bytes());

  const std::vector<wire::Event> told = events_for(game.step(), rules::audience_of(side));
  for (const wire::Event& event : events_for(game.step(), onlookers)) {
    EXPECT_TRUE(event.role() == "sighting" ||
                std::ranges::any_of(told,
                                    [&](const wire::Event& own) {
                                      return own.role() == event.role() && own.target() == event.target() &&
                                             (event.actor() == 0 || own.actor() == event.actor());
                                    }))
        << event.text();
  }

  for (const state::Blow& blow : game.step().blows) {
    EXPECT_TRUE((blow.audiences() & rules::bit_of(onlookers)) == 0 || blow.audiences() == rules::everyone);
  }
}

// `could_see` are the pieces that the side was shown before the order.
void expect_told_only_of_the_seen(const RandomGame& game, rules::Side side, Pieces could_see) {
  const std::vector<wire::Event> events = events_for(game.step(), rules::audience_of(side));
  const wire::View truth = game.view(rules::Audience::all_seeing);
  for (const wire::Event& event : events) {
    for (const wire::Piece& piece : truth.pieces()) {
      if (event.role() == "sighting" && event.side() == side && event.text().find(piece.name()) != std::string::npos) {
        could_see.insert(piece.id());
      }
    }
  }

  could_see.insert(0);
  for (const wire::Event& event : events) {
    EXPECT_TRUE(could_see.contains(event.actor()) && could_see.contains(event.target())) << event.text();
  }
  for (const state::Blow& blow : game.step().blows) {
    if ((blow.audiences() & rules::bit_of(rules::audience_of(side))) != 0) {
      EXPECT_TRUE(could_see.contains(blow.actor()) && could_see.contains(blow.target())) << blow.weapon();
    }
  }
}

class UnseenPieces : public testing::TestWithParam<std::string> {};

TEST_P(UnseenPieces, ChangeNothingThatASideOrAnOnlookerIsTold) {
  constexpr int orders_wanted = 150;
  const state::Scenario& scenario = scenarios_to_play().at(GetParam());
  rules::HouseValues values = scenarios::house_values(scenario);
  values.set("hidden-movement", "true");

  // `--gtest_repeat=N --gtest_shuffle` plays other games each time.
  std::uint32_t seed = GTEST_FLAG_GET(shuffle) ? 100 * testing::UnitTest::GetInstance()->random_seed() : 1;
  for (int compared = 0, orders = 0; compared < orders_wanted && !HasFailure(); ++seed) {
    for (RandomGame game(scenario, values, seed); !game.is_over() && compared < orders_wanted && !HasFailure();) {
      ASSERT_LT(++orders, 50 * orders_wanted) << "too few orders are given with an enemy unseen";
      const wire::Order order = game.choose_order().value();
      SCOPED_TRACE(fmt::format("seed {}: {}", seed, order.ShortDebugString()));

      const std::array shown{pieces_in(game.view(rules::audience_of(0))), pieces_in(game.view(rules::audience_of(1)))};
      const bool any_unseen = shown.at(order.side()) != pieces_in(game.view(rules::Audience::all_seeing));
      compared += play_in_two_worlds(game, order) && any_unseen ? 1 : 0;

      for (const rules::Side side : rules::both_sides) {
        expect_onlookers_know_no_more_than(game, side);
        expect_told_only_of_the_seen(game, side, shown.at(side));
      }
      EXPECT_FALSE(game.step().undoable);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(In, UnseenPieces,
                         testing::Values("cramped-fire-teams", "cramped-burst-fire", "cramped-snap-shot",
                                         "cramped-armour"),
                         [](const auto& test) {
                           std::string name = test.param;
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace sandtable::tests
