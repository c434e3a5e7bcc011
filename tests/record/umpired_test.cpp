#include <fmt/format.h>

#include "files.hpp"
#include "record/export_json.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Una umpires, and gives every order herself.
class AnUmpiredGame : public ::testing::Test {
 protected:
  AnUmpiredGame() {
    una.enrol("Una", server.club_secret());
    wire::Request create = requests::create_game(server.club_secret());
    create.mutable_create_game()->set_scenario("invasion");
    *create.mutable_create_game()->add_settings() = setting("game.turns", "99");
    wire::SeatPlan& seat = *create.mutable_create_game()->add_seats();
    seat.set_umpire(true);
    seat.set_own(true);

    game = una.call(create).invitations().game().id();
    una.watch(game);
  }

  void act(const std::function<void(wire::UmpireAct&)>& fill) {
    wire::Request request;
    request.mutable_umpire_act()->set_id(requests::unique_text());
    fill(*request.mutable_umpire_act());
    una.call(request);
  }

  // Every real die shows 1.
  void play_to_an_attack() {
    const std::uint32_t before = attacks();
    while (attacks() == before) {
      if (const wire::RollWanted wanted = una.company().proceedings().roll_wanted(); wanted.number() != 0) {
        act([&](wire::UmpireAct& entry) {
          entry.mutable_enter_roll()->set_number(wanted.number());
          entry.mutable_enter_roll()->set_value(1);
        });
      } else {
        una.attempt(requests::give(una.pick_order(random).value()));
      }
    }
  }

  std::uint32_t attacks() {
    const wire::Luck luck = una.call(luck_request()).luck();
    return luck.sides(0).attacks() + luck.sides(1).attacks();
  }

  void score_now() {
    act([](wire::UmpireAct& end) { end.mutable_verdict()->set_by_score(true); });
  }

  // Changes the latest roll that was, or was not, made on a real table, and gives its name.
  static std::string alter_roll(stored::Export& file, bool entered) {
    for (int number = file.entries_size(); number > 0; --number) {
      auto& rolls = *file.mutable_entries(number - 1)->mutable_rolls();
      if (!rolls.empty() && rolls[0].entered() == entered && rolls[0].sides() > 1) {
        rolls[0].set_value(rolls[0].value() % rolls[0].sides() + 1);
        return fmt::format("Roll 1 of entry {} ", number);
      }
    }
    throw std::runtime_error("the game has no such roll");
  }

  ServerProcess server;
  Client una{server};
  std::string game;
  std::mt19937_64 random{1};
};

TEST_F(AnUmpiredGame, VerifyCountsRealRollsApartAndNamesOneThatIsAltered) {
  act([](wire::UmpireAct& dice) { dice.set_real_dice(true); });
  play_to_an_attack();
  score_now();

  stored::Export file = whole_export(server, game);
  EXPECT_THAT(command_on_file("verify", resealed(file)).output,
              AllOf(HasSubstr("Not all the dice can be checked"), HasSubstr("made on a real table")));

  const std::string roll = alter_roll(file, true);
  EXPECT_THAT(command_on_file("verify", record::write_export(file)), FailsSaying(roll));
  EXPECT_THAT(command_on_file("verify", resealed(file)), FailsSaying("The roll of 1 shown with"));
}

TEST_F(AnUmpiredGame, OnceReopenedForgetsWhatWasRewoundAndHidesItsNewSeedUntilTheEnd) {
  play_to_an_attack();
  score_now();
  const std::uint32_t ended = una.update().number();
  act([](wire::UmpireAct& rewind) {
    rewind.mutable_rewind()->set_to_update(1);
    rewind.set_reason("<b>Wrong table");
  });

  EXPECT_EQ(attacks(), 0);
  EXPECT_EQ(text_of(una.call(timeline_request()).timeline().taken_back()), fmt::format("first: 2 last: {}\n", ended));
  EXPECT_THAT(
      download(server, una, wire::FILE_KIND_REPORT),
      AllOf(HasSubstr("Umpired by Una"), HasSubstr("&lt;b&gt;Wrong table"), Not(HasSubstr("The odds promised"))));

  play_to_an_attack();
  const stored::Export in_play = record::read_export(download(server, una, wire::FILE_KIND_EXPORT));
  ASSERT_EQ(in_play.seeds_size(), 2);
  EXPECT_EQ(in_play.seeds(1).seed(), "");

  score_now();
  const std::string text = download(server, una, wire::FILE_KIND_EXPORT);
  EXPECT_THAT(command_on_file("verify", text).output, HasSubstr("The dice check out"));

  const TempFolder elsewhere;
  EXPECT_THAT(command_on_file("import", text, {"--data", elsewhere.path()}).output, HasSubstr("Umpire: http"));
  EXPECT_TRUE(written_by("export", elsewhere.path(), game) == text);

  stored::Export file = record::read_export(text);
  const std::string roll = alter_roll(file, false);
  EXPECT_THAT(command_on_file("verify", resealed(file)), FailsSaying(roll));
}

TEST(AGameAgainstABot, GoesOnAfterAnImport) {
  ServerProcess server;
  ServerProcess other;
  const Match match(server);

  stored::Export file = whole_export(server, match.game);
  file.mutable_seats(1)->mutable_terms()->set_bot("oracle");
  EXPECT_THAT(upload(other, resealed(file)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "oracle"));

  file.mutable_seats(1)->mutable_terms()->set_bot("scripted");
  EXPECT_EQ(upload(other, resealed(file)).invitations().invitations_size(), 2);
  wait_until("the bot plays", [&] { return whole_export(other, match.game).entry_count() > file.entry_count() + 1; });
}

}  // namespace
}  // namespace sandtable::testing
