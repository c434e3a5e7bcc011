#include <fmt/format.h>

#include "files.hpp"
#include "record/export_json.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Verifying : public ::testing::Test {
 protected:
  Verifying() { play_until_rolls(match, 2); }

  // Changes the last roll of the file, and gives its name.
  static std::string alter_last_roll(stored::Export& file) {
    const auto entry = std::find_if(file.mutable_entries()->rbegin(), file.mutable_entries()->rend(),
                                    [](const auto& one) { return !one.rolls().empty() && one.rolls(0).sides() > 1; });
    wire::Roll& roll = *entry->mutable_rolls(0);
    roll.set_value(roll.value() % roll.sides() + 1);
    return fmt::format("Roll 1 of entry {} ", entry->number());
  }

  ServerProcess server;
  Match match{server, {setting("game.turns", "50")}};
};

TEST_F(Verifying, NamesAnAlteredRollEvenWhenTheChecksumsAreForged) {
  concede(match);
  stored::Export file = whole_export(server, match.game);
  const std::string roll = alter_last_roll(file);

  EXPECT_THAT(command_on_file("verify", record::write_export(file)), FailsSaying(roll));
  EXPECT_THAT(command_on_file("verify", resealed(file)), AllOf(FailsSaying(roll), FailsSaying("the seed rolls")));
}

TEST_F(Verifying, NamesAnAlteredRollOfAGameInPlayAndSaysWhatItCannotCheck) {
  stored::Export file = whole_export(server, match.game);
  EXPECT_THAT(command_on_file("verify", record::write_export(file)).output,
              AllOf(HasSubstr("Not all the dice can be checked"), HasSubstr("still in play")));

  const std::string roll = alter_last_roll(file);
  EXPECT_THAT(command_on_file("verify", record::write_export(file)), FailsSaying(roll + "has been altered"));
}

TEST_F(Verifying, FindsARollThatTheLogShowsButNobodyMade) {
  concede(match);
  stored::Export file = whole_export(server, match.game);
  wire::Roll& invented = *file.mutable_entries(0)->mutable_told(0)->mutable_event()->add_rolls();
  invented.set_sides(97);
  invented.set_value(13);

  EXPECT_THAT(command_on_file("verify", resealed(file)), FailsSaying("The roll of 13 shown with"));
}

TEST_F(Verifying, RefusesAnotherSeedOrNone) {
  concede(match);
  stored::Export file = whole_export(server, match.game);

  file.mutable_seeds(0)->set_seed(std::string(32, 'x'));
  EXPECT_THAT(command_on_file("verify", resealed(file)), FailsSaying("not the one whose hash was published"));
  file.mutable_seeds(0)->clear_seed();
  EXPECT_THAT(command_on_file("verify", resealed(file)), FailsSaying("the seed that it ended with is missing"));
}

TEST_F(Verifying, ReadsAFileThatAnEditorHasSavedAgain) {
  concede(match);
  const std::string file = written_by("export", server.data().path(), match.game);

  std::string windows = "\xEF\xBB\xBF";
  for (const char byte : file) {
    windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  }
  EXPECT_THAT(command_on_file("verify", windows).output, HasSubstr("The dice check out"));
}

}  // namespace
}  // namespace sandtable::testing
