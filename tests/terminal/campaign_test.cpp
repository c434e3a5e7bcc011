#include "support/front.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

class TypedCampaign : public ::testing::Test {
 protected:
  void SetUp() override { front.march_to_battle(); }

  Finished type_as_ann(const std::string& game, const std::string& input) {
    return user.run({"play", link_to(server, "me=" + front["Ann"].member_secret()), "--yes", "--game=" + game}, input);
  }

  ServerProcess server;
  User user;
  Front front{server, {{"Ann", 0}, {"Bob", 1}}};
};

TEST_F(TypedCampaign, ListsTheRegionsWithTheirOwnersAndTheBattles) {
  const Finished typed = type_as_ann(front.game, "areas\nbattles\nbattle 1\nbattle 9\n");
  EXPECT_THAT(typed.output, ::testing::ContainsRegex("Westgate +Blue's, base, 2 points, Fire teams +Guards, Lancers"));
  EXPECT_THAT(typed.output, ::testing::ContainsRegex("Four Ways +Red's, Battle, 3 points"));
  EXPECT_THAT(typed.output, HasSubstr("1. The battle of High Moor (Turn 2, Burst fire)\n  Red attacks."));
  EXPECT_THAT(typed.errors, HasSubstr("The battle of High Moor has no game to open."));
  EXPECT_THAT(typed.errors, HasSubstr("There is no battle 9."));
}

TEST_F(TypedCampaign, GoesToABattleAndComesBackWhenItIsOver) {
  front.agree(1, "online");
  const std::string battle = front.game_of(1);

  const Finished typed = type_as_ann(front.game, "battle 1\ncampaign\nbattle 1\nconcede\nareas Khril\n");
  EXPECT_EQ(typed.status, 0) << typed.errors;
  EXPECT_THAT(typed.output, HasSubstr("Type \"battle 1\" to open it."));
  EXPECT_THAT(typed.output,
              ::testing::ContainsRegex("This is a battle of The Long Front.*Result: Red wins.*is next to"));

  const Finished later = type_as_ann(battle, "");
  EXPECT_EQ(later.status, 0) << later.errors;
  EXPECT_THAT(later.output, HasSubstr("can be checked once its campaign is over"));
}

}  // namespace
}  // namespace sandtable::testing
