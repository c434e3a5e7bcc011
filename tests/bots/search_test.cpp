// The search is the same for every rule system. It is tried on the island, which has secrets.

#include "bots/core/search.hpp"

#include "bots/core/playing.hpp"
#include "bots/island/island_tactics.hpp"
#include "scenarios/library.hpp"
#include "tests/bots/island_game.hpp"

namespace sandtable::tests {
namespace {

struct SearchTally {
  int playouts = 0;
  int orders_played = 0;
  int enemy_hands_seen = 0;
};

// Puts forward the orders that it is given, sees no difference between unfinished games, and notes how it is used.
class WatchedTactics final : public bots::Tactics {
 public:
  WatchedTactics(const rules::Rules& island, std::vector<wire::Order> orders, SearchTally& tally)
      : scripted_(bots::island_tactics(island)), orders_(std::move(orders)), tally_(tally) {}

  wire::Order choose(const rules::State& known, const bots::Charge& charge, bots::Random& random) const override {
    ++tally_.orders_played;
    tally_.enemy_hands_seen += known.as<state::Island>().hands(charge.side == 0 ? 1 : 0).held().empty() ? 0 : 1;
    return scripted_->choose(known, charge, random);
  }

  std::vector<wire::Order> candidates(const rules::State& /*known*/, const bots::Charge& /*charge*/,
                                      bots::Random& /*random*/) const override {
    return orders_;
  }

  double worth(const rules::State& /*state*/, rules::Side /*side*/) const override {
    ++tally_.playouts;
    return 0.5;
  }

  bots::Lookahead lookahead() const override { return {.orders = 3}; }

 private:
  std::unique_ptr<const bots::Tactics> scripted_;
  std::vector<wire::Order> orders_;
  SearchTally& tally_;
};

// Grey has one move, and wins by landing on A1 or A4.
class SearchForABeach : public testing::Test {
 protected:
  SearchForABeach() { game.play_card("Grey", 1); }

  std::string beach_chosen(const std::vector<std::string>& beaches, int playouts) {
    std::vector<wire::Order> landings;
    landings.reserve(beaches.size());
    for (const std::string& beach : beaches) {
      landings.push_back(game.make_order("land", "Grey 1", {beach}));
    }

    tally = {};
    bots::Random random(1);
    const bots::Search search(game.rules(), std::make_unique<WatchedTactics>(game.rules(), landings, tally), playouts);
    const wire::Order chosen = search.choose(game.known_to(0), all_of_grey, random);
    return "A" + std::to_string(chosen.answers(0).area());
  }

  BotInvasion game{Rules{{"game.hqs-to-win", "1"}}};
  SearchTally tally;
};

TEST_F(SearchForABeach, OverrulesTheScriptedChoiceForOneThatWins) {
  EXPECT_EQ(beach_chosen({"A2", "A3", "A5", "A4", "A6"}, 40), "A4");
}

TEST_F(SearchForABeach, KeepsTheScriptedChoiceWhenNoneIsBetter) {
  EXPECT_EQ(beach_chosen({"A5", "A2", "A3"}, 40), "A5");
}

TEST_F(SearchForABeach, SpendsNearlyAllOfItsBudgetAndNeverMore) {
  for (const int budget : {4, 5, 9, 10, 17, 100}) {
    beach_chosen({"A2", "A3", "A5", "A6", "A7"}, budget);
    EXPECT_LE(tally.playouts, budget);
    EXPECT_GE(tally.playouts, budget - 1);
  }
}

TEST_F(SearchForABeach, SpendsNothingWithOneCandidateOrTooSmallABudget) {
  EXPECT_EQ(beach_chosen({"A2"}, 100), "A2");
  EXPECT_EQ(tally.orders_played, 0);
  EXPECT_EQ(beach_chosen({"A2", "A4"}, 3), "A2");
  EXPECT_EQ(tally.orders_played, 0);
}

TEST_F(SearchForABeach, LetsNeitherImaginedPlayerSeeTheOthersHand) {
  beach_chosen({"A2", "A3"}, 10);
  EXPECT_GT(tally.orders_played, 0);
  EXPECT_EQ(tally.enemy_hands_seen, 0);
}

// The state after the opening orders of a game between two searching bots.
std::string searched_opening(std::uint64_t seed) {
  const state::Scenario& scenario = scenarios::find_shipped("invasion");
  const rules::System& island = rules::find_system("island");
  const auto prepared = island.prepare(scenario, scenarios::house_values(scenario));
  const auto bot = bots::make_bot("search:6", island, *prepared);

  bots::Random random(seed);
  rules::Journal journal(rules::Journal::Keeps::nothing);
  rules::State position = rules::start_game(*prepared, scenario, bots::dice_from(random)).state;
  for (int orders = 0; orders < 8; ++orders) {
    bots::play_next_order(*prepared, position, {bot.get(), bot.get()}, random, journal);
  }
  return position.bytes();
}

TEST(SearchSeed, RepeatsItsGameAndAnotherSeedDoesNot) {
  const std::string first = searched_opening(1);
  EXPECT_TRUE(searched_opening(1) == first);
  EXPECT_FALSE(searched_opening(2) == first);
}

std::vector<std::string> choices_of_grey(const BotInvasion& game) {
  std::vector<std::string> chosen;
  for (const char* bot : {"scripted", "search:14"}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      chosen.push_back(game.choice_of(bot, all_of_grey, seed).ShortDebugString());
    }
  }
  return chosen;
}

TEST(BotsAndSecrets, TheEnemysSequenceCardsChangeNoChoice) {
  const auto choices_when_brown_moves = [](int divisions) {
    BotInvasion game;
    game.put("Grey 1", "C6").put("Brown 1", "C4");
    for (state::Island::Card& card : *game.game().mutable_hands(1)->mutable_held()) {
      card.mutable_steps()->set_move(divisions);
      card.mutable_steps()->set_own_fire(divisions);
    }
    return choices_of_grey(game);
  };
  EXPECT_EQ(choices_when_brown_moves(0), choices_when_brown_moves(5));
}

TEST(BotsAndSecrets, TheEnemysMeleeCardsChangeNoChoice) {
  const auto choices_against = [](const std::vector<int>& brown) {
    BotInvasion game;
    game.start_melee("D4").give_cards({2, 4, 6, 8}, brown);
    return choices_of_grey(game);
  };
  EXPECT_EQ(choices_against({1, 1, 1, 1}), choices_against({9, 9, 9, 9}));
}

}  // namespace
}  // namespace sandtable::tests
