#include <SQLiteCpp/SQLiteCpp.h>

#include "common/notation.hpp"
#include "state/island.pb.h"
#include "store/entry.pb.h"
#include "stored_game.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

wire::Advice advice_on(Client& player, const std::string& line) {
  const auto ask = [&](const wire::Order& order) { return player.call(requests::ask(order)).advice(); };
  return read_order(line, {.update = player.update(), .sides = {"Grey", "Brown"}, .ask = ask});
}

// Every reply, with the times of events left out.
std::string timeless_bytes(const Client& client) {
  std::string bytes;
  const auto clear_times = [](auto& holder) {
    for (wire::Event& event : *holder.mutable_events()) {
      event.clear_time();
    }
  };

  for (wire::Reply reply : client.received()) {
    if (reply.has_update()) {
      clear_times(*reply.mutable_update());
    } else if (reply.has_snapshot()) {
      clear_times(*reply.mutable_snapshot()->mutable_update());
    } else if (reply.has_history()) {
      clear_times(*reply.mutable_history());
    }
    bytes += reply.SerializeAsString();
  }
  return bytes;
}

// Ann's Grey 1 has landed on Bob's Brown 1, nobody has fired, and the melee cards have just been dealt.
class IslandMelee : public ::testing::Test {
 protected:
  IslandMelee() {
    play(match.ann, {"play Regroup", "done"});
    play(match.bob, {"play Regroup", "come-out Shell Beach", "done"});
    play(match.ann, {"play Assault", "land Shell Beach", "done"});
    play(match.bob, {"done"});
    play(match.ann, {"done"});
  }

  static void play(Client& player, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      player.catch_up();
      player.call(requests::give(advice_on(player, line).order()));
    }
  }

  // Stops the server, and starts it again with the game as it was at the deal, but for the cards dealt.
  void deal_again(std::uint32_t deal, const std::vector<int>& grey, const std::vector<int>& brown) {
    server.kill();
    SQLite::Database database((server.data().path() / "sandtable.db").string(), SQLite::OPEN_READWRITE);
    database.exec("DELETE FROM entries WHERE number > " + std::to_string(deal));

    stored::Entry entry;
    state::Island game;
    ASSERT_TRUE(entry.ParseFromString(
        database.execAndGet("SELECT body FROM entries WHERE number = " + std::to_string(deal)).getString()));
    ASSERT_TRUE(game.ParseFromString(entry.state()));
    game.mutable_melee()->mutable_fighters(0)->mutable_cards()->Assign(grey.begin(), grey.end());
    game.mutable_melee()->mutable_fighters(1)->mutable_cards()->Assign(brown.begin(), brown.end());
    entry.set_state(game.SerializeAsString());

    const std::string body = entry.SerializeAsString();
    SQLite::Statement update(database, "UPDATE entries SET body = ? WHERE number = " + std::to_string(deal));
    update.bind(1, body.data(), static_cast<int>(body.size()));
    ASSERT_EQ(update.exec(), 1);
    server.start();
  }

  // Asks about every card with every verb for both sides, and for the game in every other way.
  static void pry(Client& player) {
    for (const char* verb : {"strike", "answer", "auto", "play"}) {
      for (std::uint32_t guess = 0; guess < 20; ++guess) {
        wire::Order order;
        order.set_verb(verb);
        order.set_side(guess / 10);
        order.add_answers()->set_card(guess % 10);
        player.attempt(requests::ask(order));
      }
    }
    player.attempt(requests::read_history(player.update().number() + 1));
    player.attempt(requests::look(1));
    player.attempt(requests::read_proof());
  }

  // What each player is sent from the deal on, through two strikes.
  std::array<std::string, 2> sent_with(std::uint32_t deal, const std::vector<int>& brown) {
    deal_again(deal, {1, 2, 3, 4, 5}, brown);
    Client bob(server, match.bob.member_secret());
    bob.watch(match.game);
    Client ann(server, match.ann.member_secret());
    ann.watch(match.game);

    pry(ann);
    play(ann, {"strike 4"});
    pry(ann);
    play(bob, {"answer 6", "strike 7"});
    pry(ann);
    play(ann, {"answer 1"});
    ann.call(requests::watch(match.game));
    return {timeless_bytes(ann), timeless_bytes(bob)};
  }

  ServerProcess server;
  Match match{server, {}, "invasion"};
};

TEST_F(IslandMelee, OtherUnplayedCardsSendTheEnemyTheSameBytes) {
  const std::uint32_t deal = StoredGame(server, match.game).last_entry().number();
  const auto weak = sent_with(deal, {1, 1, 1, 6, 7});
  const auto strong = sent_with(deal, {6, 7, 8, 9, 9});

  EXPECT_THAT(weak[0], HasSubstr("Brown parries the 4 with the 6"));
  EXPECT_TRUE(weak[0] == strong[0]);
  EXPECT_FALSE(weak[1] == strong[1]);
}

TEST_F(IslandMelee, TheDealIsToldOnlyToItsHolder) {
  match.bob.catch_up();
  for (const std::uint32_t side : {0U, 1U}) {
    int deals = 0;
    for (const wire::Event& event : match.player(side).events()) {
      if (event.text().find("is dealt") != std::string::npos) {
        EXPECT_EQ(event.detail().empty(), event.side() != side);
        ++deals;
      }
      EXPECT_TRUE(event.rolls().empty());
    }
    EXPECT_EQ(deals, 2);
  }
}

TEST_F(IslandMelee, ARestartWithTheDefenderAwayLeavesHisPromptWaiting) {
  match.bob.catch_up();
  const std::string hand = match.bob.update().view().panels(1).hands().rbegin()->DebugString();
  match.bob.drop_line();

  const std::string card = advice_on(match.ann, "strike").blanks(0).options(0).label();
  play(match.ann, {"strike " + card});
  server.kill();
  server.start();

  match.ann.reconnect();
  EXPECT_EQ(match.ann.update().view().prompt(), "Brown is to answer the strike.");

  match.bob.reconnect();
  EXPECT_EQ(match.bob.update().view().prompt(), "Grey strikes with the " + card + ". Answer with a card.");
  EXPECT_EQ(match.bob.update().view().panels(1).hands().rbegin()->DebugString(), hand);
  match.play_to_the_end();
}

}  // namespace
}  // namespace sandtable::testing
