#include "common/dice_proof.hpp"
#include "common/length.hpp"
#include "common/random_orders.hpp"
#include "stored_game.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

class FairPlay : public ::testing::Test {
 protected:
  Match::Move next_move_of_a_man() {
    return match.play_up_to([](const Match::Move& move) { return move.order.verb() == "move"; });
  }

  // Also checks that it changed nothing, on disk or on any screen.
  wire::Reply refused(Client& player, const wire::Request& request) {
    const std::uint32_t entries = StoredGame(server, match.game).last_entry().number();
    const std::uint32_t update = match.other(player).update().number();

    wire::Reply reply = player.attempt(request);
    match.other(player).catch_up();
    EXPECT_EQ(StoredGame(server, match.game).last_entry().number(), entries);
    EXPECT_EQ(match.other(player).update().number(), update);
    return reply;
  }

  std::uint32_t a_man_of(std::uint32_t side) const {
    return std::ranges::find(match.ann.update().view().pieces(), side, &wire::Piece::side)->id();
  }

  ServerProcess server;
  Match match{server, {setting("game.turns", "50")}};
};

TEST_F(FairPlay, AnOrderOutOfTurnIsRefused) {
  const auto [player, legal] = next_move_of_a_man();
  wire::Order order = legal;
  order.set_side(1 - legal.side());
  order.set_piece(a_man_of(order.side()));

  EXPECT_THAT(refused(match.other(*player), requests::give(order)),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "not your go"));
  EXPECT_THAT(refused(match.other(*player), requests::give(legal)),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "You do not command"));
}

TEST_F(FairPlay, AnOrderForAnEnemyPieceIsRefused) {
  auto [player, order] = next_move_of_a_man();
  order.set_piece(a_man_of(1 - order.side()));

  EXPECT_THAT(refused(*player, requests::give(order)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "is the enemy's"));
}

TEST_F(FairPlay, AMoveBeyondReachIsRefused) {
  auto [player, order] = next_move_of_a_man();
  const wire::Table& table = player->snapshot().table();
  const Point from = from_wire(order.answers(0).point());
  *order.mutable_answers(0)->mutable_point() =
      to_wire({from.x, from.y < table.depth() / 2 ? table.depth() - inch : inch});

  EXPECT_THAT(refused(*player, requests::give(order)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "beyond"));
}

TEST_F(FairPlay, AMalformedOrderIsRefused) {
  const auto [player, legal] = next_move_of_a_man();
  const auto spoiled = [&, &player = player, &legal = legal](const std::function<void(wire::Order&)>& spoil) {
    wire::Order order = legal;
    spoil(order);
    return refused(*player, requests::give(order));
  };

  EXPECT_THAT(spoiled([](wire::Order& order) { order.clear_verb(); }),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "no verb"));
  EXPECT_THAT(spoiled([](wire::Order& order) { order.set_side(7); }),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "no side 7"));
  EXPECT_THAT(spoiled([](wire::Order& order) { order.clear_answers(); }),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "not finished"));
  EXPECT_THAT(spoiled([](wire::Order& order) { order.mutable_answers(0)->set_choice("north"); }),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "point"));
  EXPECT_THAT(spoiled([](wire::Order& order) { order.set_token(order.token() + 1); }),
              IsRefused(wire::REFUSAL_CODE_STALE, "moved on"));

  match.play({player, legal});
}

TEST_F(FairPlay, AMoveCanBeTakenBackEvenAfterARestart) {
  const Match::Move move = next_move_of_a_man();
  const std::string before = match.ann.update().view().DebugString();
  match.play(move);
  ASSERT_NE(match.ann.update().view().DebugString(), before);

  server.kill();
  server.start();
  match.ann.reconnect();
  match.bob.reconnect();

  ASSERT_TRUE(move.player->update().can_undo());
  move.player->call(requests::undo(move.player->update().number()));
  match.other(*move.player).catch_up();

  EXPECT_EQ(match.ann.update().view().DebugString(), before);
  EXPECT_EQ(match.other(*move.player).events().back().role(), "undo");
  match.play(move);
}

TEST_F(FairPlay, AFinishedGamesProofChecks) {
  const std::string promised = match.bob.snapshot().seed_hash();
  match.play_until([&] {
    return std::ranges::any_of(match.bob.events(), [](const wire::Event& event) { return !event.rolls().empty(); });
  });
  match.bob.call(
      requests::give(begin_order(*std::ranges::find(match.bob.update().offers(), "concede", &wire::Offer::verb))));

  const wire::Proof proof = match.bob.call(requests::read_proof()).proof();
  EXPECT_EQ(proof.seed(), StoredGame(server, match.game).seed());
  EXPECT_GT(check_dice(proof, promised, match.bob.events()).shown, 0);
}

TEST_F(FairPlay, WrongAndSpentLinksEachSayWhatToDo) {
  Client cat(server);
  const std::string wrong = match.invitation.substr(1);
  const auto is_wrong = IsRefused(wire::REFUSAL_CODE_BAD_LINK, "Check that all of it was copied");
  const auto is_spent =
      IsRefused(wire::REFUSAL_CODE_BAD_LINK, "already been used. If it was you, open your personal link");

  EXPECT_THAT(cat.attempt(requests::hello(wrong)), is_wrong);
  EXPECT_THAT(cat.attempt(requests::open_link(wrong)), is_wrong);
  EXPECT_THAT(cat.attempt(requests::watch(match.game, wrong)), is_wrong);
  EXPECT_THAT(cat.attempt(requests::open_link(match.invitation)), is_spent);
  EXPECT_THAT(cat.attempt(requests::enrol("Cat", requests::unique_text(), match.invitation)), is_spent);

  // The sender cannot look in by the link that he sent.
  EXPECT_THAT(match.ann.attempt(requests::accept(match.invitation)), is_spent);
}

TEST_F(FairPlay, MarkupAndSqlStayText) {
  const std::string name = "<b>Bob</b>'); DROP TABLE seats;--";
  const std::string words = "<script>alert(\"{}\")</script> %s ' OR 1=1; DELETE FROM chat; \xF0\x9F\x8E\xB2";
  match.bob.call(requests::rename(name));
  match.bob.call(requests::say(words));

  server.kill();
  server.start();
  match.ann.reconnect();

  EXPECT_EQ(match.ann.company().seats(1).holder().name(), name);
  ASSERT_EQ(match.ann.chat().size(), 1);
  EXPECT_EQ(match.ann.chat()[0].name(), name);
  EXPECT_EQ(match.ann.chat()[0].text(), words);
}

}  // namespace
}  // namespace sandtable::testing
