#include "bots/core/playing.hpp"
#include "bots/field_bot.hpp"

namespace sandtable::tests {
namespace {

class FieldBotsAndSecrets : public testing::TestWithParam<std::string> {
 protected:
  // Where Blue's one piece is after its first order, with Red's at that point beyond a long wall.
  Point first_move(std::string_view bot_name, At red, bool is_hidden) const {
    const std::string kind = GetParam() == "armour" ? "light-tanks" : "rifle";
    const std::string wall = terrain_toml("high-wall", "[30, 4], [30, 44]");
    TestGame game(free_table(GetParam(), {{"Fleet", {10, 24}, kind}}, {{"Adams", red, kind}}, wall),
                  {{"hidden-movement", is_hidden ? "true" : "false"}, {"game.turns", "2"}});

    // The lowest roll draws Blue's card from a common deck, and the highest draws his team's from his own.
    game.then_always_roll(GetParam() == "fire-teams" ? 100 : 1).order("ready", "Blue").order("ready", "Red");

    const auto bot = bots::make_bot(bot_name, rules::find_system(GetParam()), game.rules());
    rules::State state = game.last_step().state;
    bots::Random random(1);
    rules::Journal journal;
    bots::play_next_order(game.rules(), state, {bot.get(), bot.get()}, random, journal);
    return from_wire(rules::view_for(game.rules(), state, rules::Audience::all_seeing).pieces(0).at());
  }

  const At north{62, 6};
  const At south{62, 42};
};

TEST_P(FieldBotsAndSecrets, AMoveDependsOnWhereTheEnemyIsOnlyIfThatIsKnown) {
  EXPECT_NE(first_move("scripted", north, false), first_move("scripted", south, false));

  for (const char* bot : {"scripted", "search:12"}) {
    EXPECT_EQ(first_move(bot, north, true), first_move(bot, south, true)) << bot;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, FieldBotsAndSecrets, testing::ValuesIn(field_systems), name_of_case);

}  // namespace
}  // namespace sandtable::tests
