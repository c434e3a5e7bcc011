#include <google/protobuf/util/json_util.h>

#include "common/limits.hpp"
#include "tests/terminal/user.hpp"
#include "wire/envelope.pb.h"

namespace sandtable::testing {
namespace {

class Json : public ::testing::Test {
 protected:
  // Every line must be a Reply.
  static std::vector<wire::Reply> replies_in(const std::string& output) {
    std::vector<wire::Reply> replies;
    for (const std::string& line : lines_of(output)) {
      EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(line, &replies.emplace_back()).ok()) << line;
    }
    return replies;
  }

  static wire::Reply reply_to(std::uint32_t id, const std::string& output) {
    std::vector<wire::Reply> replies = replies_in(output);
    std::erase_if(replies, [&](const wire::Reply& reply) { return reply.id() != id; });
    EXPECT_EQ(replies.size(), 1) << "replies to " << id;
    return replies.at(0);
  }

  ServerProcess server;
  User user;
  std::vector<std::string> links = user.invitations(server.club_link(), {"khril", "--rule", "game.turns=1"});
};

TEST_F(Json, EachRequestGetsItsReplyThoughTheInputHasEnded) {
  const Finished played = user.run({"play", links.at(0), "--json"}, R"({"id":1,"ask":{"verb":"ready"}}

{"id":2,"giveOrder":{"id":"first-order","order":{"verb":"ready","side":1}}}
{"id":3,"giveOrder":{"id":"second-order","order":{"verb":"ready"}}})");

  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.output, HasSubstr(R"("snapshot":)"));
  EXPECT_TRUE(reply_to(1, played.output).advice().has_preview());
  EXPECT_EQ(reply_to(2, played.output).refusal().code(), wire::REFUSAL_CODE_NOT_ALLOWED);
  EXPECT_TRUE(reply_to(3, played.output).has_done());

  std::vector<wire::Reply> updates = replies_in(played.output);
  std::erase_if(updates, [](const wire::Reply& reply) { return !reply.has_update(); });
  ASSERT_EQ(updates.size(), 1);
  EXPECT_EQ(updates[0].id(), 0);
  EXPECT_EQ(updates[0].update().events(0).text(), "Blue is ready");
}

TEST_F(Json, ABadLineIsNamedAndTheRestAreSent) {
  const std::string too_long(3 * limits::client_line_bytes, 'x');
  const Finished played = user.run({"play", links.at(0), "--json"},
                                   "ready\n{\"pong\":{}}\n{}\n\xFF\n" + too_long + "\n{\"id\":7,\"ping\":{}}\n");

  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.errors, HasSubstr("Line 1 was not sent. It is not a Request in protobuf JSON"));
  EXPECT_THAT(played.errors, ::testing::ContainsRegex("Line 2 was not sent[^\n]*pong"));
  EXPECT_THAT(played.errors, HasSubstr("Line 3 was not sent. It asks for nothing."));
  EXPECT_THAT(played.errors, HasSubstr("Line 4 was not sent. It is not UTF-8 text."));
  EXPECT_THAT(played.errors, HasSubstr("Line 5 was not sent. A line can have 8192 bytes at most."));
  EXPECT_TRUE(reply_to(7, played.output).has_done());
}

TEST_F(Json, AScriptCannotTakeTheClientAwayFromItsGame) {
  const Finished played = user.run({"play", links.at(0), "--json"}, "{\"hello\":{}}\n{\"watch\":{\"game\":\"x\"}}\n");
  EXPECT_THAT(lines_of(played.errors), ::testing::Contains(HasSubstr("stays with the game")).Times(2));
}

TEST_F(Json, NewsIsPrintedWhileTheInputIsSilent) {
  const auto listener = user.start({"play", links.at(0), "--json"});
  listener->wait_for_output("snapshot");
  user.run({"play", links.at(1)}, "say Good \"luck\"\n");

  EXPECT_THAT(listener->wait_for_output("chatLine"), HasSubstr(R"("text":"Good \"luck\"")"));
}

TEST_F(Json, CombinesWithRandomPlay) {
  const auto blue = user.start({"play", links.at(0), "--json", "--random"});
  blue->type("{\"id\":5,\"ping\":{}}\n");
  blue->end_input();
  blue->wait_for_output(R"({"id":5,)");
  const auto red = user.start({"play", links.at(1), "--json", "--random"});

  EXPECT_EQ(expect_finish(*blue), expect_finish(*red));

  // News that the other player has left may come after the last answer.
  std::vector<wire::Reply> answers = replies_in(red->output());
  std::erase_if(answers, [](const wire::Reply& reply) { return reply.id() == 0; });
  EXPECT_TRUE(answers.back().has_proof());
}

}  // namespace
}  // namespace sandtable::testing
