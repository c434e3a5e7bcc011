#include <fmt/format.h>

#include <fstream>

#include "common/limits.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

wire::Request save_set(const std::string& name, const std::string& rifle_chance = "60") {
  wire::Request request;
  wire::RuleSet& set = *request.mutable_save_rule_set()->mutable_set();
  set.set_system("fire-teams");
  set.set_name(name);
  *set.add_settings() = setting("rifle.chance", rifle_chance);
  return request;
}

wire::Request delete_set(const std::string& name) {
  wire::Request request;
  request.mutable_delete_rule_set()->set_system("fire-teams");
  request.mutable_delete_rule_set()->set_name(name);
  return request;
}

// "Tuesday=60": each set's name and its one value.
std::vector<std::string> sets_of(Client& client) {
  wire::Request request;
  request.mutable_list_rule_sets()->set_system("fire-teams");
  const wire::RuleSets listed = client.call(request).rule_sets();

  std::vector<std::string> sets;
  for (const wire::RuleSet& set : listed.sets()) {
    sets.push_back(fmt::format("{}={}", set.name(), set.settings(0).value()));
  }
  return sets;
}

class SavedSets : public ::testing::Test {
 protected:
  SavedSets() { ann.enrol("Ann", server.club_secret()); }

  ServerProcess server;
  Client ann{server};
};

TEST_F(SavedSets, AreReplacedByNameAndDeleted) {
  ann.call(save_set("Tuesday"));
  ann.call(save_set("easy'); DROP TABLE rule_sets; --"));
  ann.call(save_set(" Tuesday ", "+70"));
  EXPECT_THAT(sets_of(ann), ElementsAre("easy'); DROP TABLE rule_sets; --=60", "Tuesday=70"));

  EXPECT_EQ(ann.call(delete_set("easy'); DROP TABLE rule_sets; --")).rule_sets().sets_size(), 1);
  EXPECT_THAT(sets_of(ann), ElementsAre("Tuesday=70"));
}

TEST_F(SavedSets, AreOnHisOtherDevicesEvenAfterACrash) {
  ann.call(save_set("Tuesday"));
  server.kill();
  server.start();

  Client tablet(server, ann.member_secret());
  EXPECT_THAT(sets_of(tablet), ElementsAre("Tuesday=60"));
}

TEST_F(SavedSets, CannotBeReadReplacedOrDeletedByAnyoneElse) {
  ann.call(save_set("Tuesday"));

  Client bob(server);
  EXPECT_THAT(sets_of(bob), IsEmpty());
  EXPECT_THAT(bob.attempt(save_set("Tuesday")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "member"));
  EXPECT_THAT(bob.attempt(delete_set("Tuesday")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "member"));

  bob.enrol("Ann", server.club_secret());
  EXPECT_THAT(sets_of(bob), IsEmpty());
  bob.call(save_set("Tuesday", "10"));
  bob.call(delete_set("Tuesday"));
  EXPECT_THAT(sets_of(ann), ElementsAre("Tuesday=60"));
}

TEST_F(SavedSets, OneThatIsRefusedLeavesTheOldOne) {
  ann.call(save_set("Tuesday"));
  EXPECT_THAT(ann.attempt(save_set("Tuesday", "900")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "0 to 200"));
  EXPECT_THAT(ann.attempt(save_set("")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "needs a name"));
  EXPECT_THAT(ann.attempt(save_set(std::string(41, 'x'))), IsRefused(wire::REFUSAL_CODE_MALFORMED, "40 characters"));

  wire::Request overlong = save_set("Tuesday");
  for (int count = 0; count < limits::settings_in_request; ++count) {
    *overlong.mutable_save_rule_set()->mutable_set()->add_settings() = setting("rifle.chance", "1");
  }
  EXPECT_THAT(ann.attempt(overlong), IsRefused(wire::REFUSAL_CODE_MALFORMED, "500 house rules at most"));
  EXPECT_THAT(sets_of(ann), ElementsAre("Tuesday=60"));
}

TEST_F(SavedSets, AtTheLimitOneCanBeReplacedButNoneAdded) {
  for (int count = 0; count < limits::rule_sets_a_system; ++count) {
    ann.call(save_set(std::to_string(count)));
  }

  EXPECT_THAT(ann.attempt(save_set("One more")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "Delete one"));
  EXPECT_EQ(ann.call(save_set("0", "5")).rule_sets().sets_size(), limits::rule_sets_a_system);
  ann.call(delete_set("1"));
  EXPECT_EQ(ann.call(save_set("One more")).rule_sets().sets_size(), limits::rule_sets_a_system);
}

// A file that the server has exported, with a rifle's basic chance of 60.
class ExportedRules : public SavedSets {
 protected:
  ExportedRules() {
    wire::Request request;
    *request.mutable_export_rules()->mutable_set() = save_set("Tuesday").save_rule_set().set();
    std::ofstream(file) << ann.call(request).rule_file().text();
  }

  static Finished odds_by(const std::string& rules_file, const std::string& rule = "shot.each-round=0") {
    return run_to_end(
        {program("sandtable"), "odds", "fire-teams", "weapon=rifle", "range=0", "--rule", rule, "--rules", rules_file});
  }

  Finished new_game() {
    return run_to_end({program("sandtable-client"), "new", server.club_link(), "khril", "--rules", file});
  }

  TempFolder folder;
  std::string file = folder.path() / "tuesday.toml";
};

TEST_F(ExportedRules, ChangeTheOddsUnlessARuleOverridesThem) {
  EXPECT_THAT(odds_by(file).output, HasSubstr(" 60%\n"));
  EXPECT_THAT(odds_by(file, "rifle.chance=30").output, HasSubstr(" 33%\n"));
}

TEST_F(ExportedRules, StartAGameWhoseInvitationShowsThem) {
  const std::string links = new_game().output;
  const std::string invitation = links.substr(0, links.find('\n'));

  Client stranger(server);
  const wire::LinkInfo info =
      stranger.call(requests::open_link(invitation.substr(invitation.find('=') + 1))).link_info();
  ASSERT_EQ(info.house_rules_size(), 1);
  EXPECT_EQ(info.house_rules(0).name(), "rifle.chance");
  EXPECT_EQ(info.house_rules(0).value(), "60");

  const Finished played =
      run_to_end({program("sandtable-client"), "play", invitation}, {"XDG_STATE_HOME=" + folder.path().string()});
  EXPECT_THAT(played.output, ::testing::ContainsRegex("1 house rule:\n.*Rifle: basic chance: 60 \\(book: 80\\)"));
}

TEST_F(ExportedRules, BothProgramsNameTheFileAndTheLineOfAMistake) {
  std::ofstream(file, std::ios::app) << "rifle.clips = 5\n";

  for (const Finished& finished : {odds_by(file), new_game()}) {
    EXPECT_NE(finished.status, 0);
    EXPECT_EQ(finished.output, "");
    EXPECT_THAT(finished.errors, HasSubstr("tuesday.toml: Line 10"));
  }
  EXPECT_THAT(odds_by(file + ".txt").errors, HasSubstr("No such file"));
  EXPECT_THAT(odds_by(folder.path()).errors, HasSubstr("Is a directory"));
  EXPECT_THAT(odds_by("/dev/zero").errors, HasSubstr("30 KB at most"));
}

}  // namespace
}  // namespace sandtable::testing
