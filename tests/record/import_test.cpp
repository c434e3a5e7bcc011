#include <fmt/format.h>

#include <regex>

#include "files.hpp"
#include "record/export_json.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Importing : public ::testing::Test {
 protected:
  Importing() {
    match.play_orders(30);
    file = written_by("export", server.data().path(), match.game);
  }

  std::string changed(const std::function<void(stored::Export&)>& change) const {
    stored::Export copy = record::read_export(file);
    change(copy);
    return resealed(copy);
  }

  // Ann and Bob move to the other server.
  void take_seats(const std::string& printed) {
    for (const auto& [player, side] : {std::pair(&match.ann, "Blue"), std::pair(&match.bob, "Red")}) {
      std::smatch link;
      const std::string line = fmt::format("{}: http://127.0.0.1:{}/#join=(.*)", side, other.port());
      ASSERT_TRUE(std::regex_search(printed, link, std::regex(line))) << printed;

      *player = Client(other);
      player->enrol(std::string("New ") + side, link[1]);
      player->call(requests::accept(link[1]));
    }
    match.ann.watch(match.game);
    match.bob.watch(match.game);
    match.ann.catch_up();
  }

  std::vector<std::string> into_other() const { return {"--data", other.data().path()}; }

  ServerProcess server;
  ServerProcess other;
  Match match{server, {setting("game.turns", "50")}};
  std::string file;
};

TEST_F(Importing, AGameInPlayGoesOnAtARunningServerWithANewSeed) {
  const std::string view = match.ann.update().view().DebugString();
  const std::uint32_t entries = record::read_export(file).entry_count();

  take_seats(command_on_file("import", file, into_other()).output);
  EXPECT_EQ(match.ann.update().view().DebugString(), view);
  EXPECT_THAT(text_of(match.bob.events()), HasSubstr("The game is imported"));

  const auto rolled = [](const wire::Event& event) { return !event.rolls().empty(); };
  play_until_rolls(match, static_cast<int>(std::ranges::count_if(match.ann.events(), rolled)) + 1);
  concede(match);
  EXPECT_THAT(written_by("report", other.data().path(), match.game), HasSubstr("played by Ann and New Blue"));

  stored::Export ended = whole_export(other, match.game);
  ASSERT_EQ(ended.seeds_size(), 2);
  EXPECT_EQ(ended.seeds(0).seed(), "");
  EXPECT_EQ(ended.seeds(1).from_entry(), entries + 1);
  EXPECT_NE(ended.seeds(1).hash(), ended.seeds(0).hash());
  EXPECT_THAT(command_on_file("verify", resealed(ended)).output,
              HasSubstr(fmt::format("The seed of entries 1 to {} was left behind", entries)));

  // The later seed vouches for the later rolls.
  const auto later =
      std::find_if(ended.mutable_entries()->begin() + entries, ended.mutable_entries()->end(),
                   [](const auto& entry) { return !entry.rolls().empty() && entry.rolls(0).sides() > 1; });
  later->mutable_rolls(0)->set_value(later->rolls(0).value() % later->rolls(0).sides() + 1);
  EXPECT_THAT(command_on_file("verify", resealed(ended)),
              FailsSaying(fmt::format("Roll 1 of entry {} ", later->number())));
}

TEST_F(Importing, ADamagedOrNewerFileIsRefusedWholeWithTheReason) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "is empty"},
      {"[1, 2]", "not an exported Sandtable game"},
      {std::string(100'000, '['), "not an exported Sandtable game"},
      {file.substr(0, file.size() / 2), "cut short"},
      {replaced(file, "\"entry_count\"", "\"entry_cuont\""), "entry_cuont"},
      {replaced(file, "\"format_version\":1", R"("format_version":2,"weather":{})"), "newer Sandtable"},
      {replaced(file, "Blue is ready", "Blue is asleep"), "has been changed since"},
      {replaced(file, "\"Ann\"", "\"Eve\""), "outside its entries"},
      {changed([](auto& game) { game.mutable_entries()->DeleteSubrange(4, 1); }), "Entry 5 is missing"},
      {changed([](auto& game) { game.mutable_entries()->RemoveLast(); }), "should have"},
      {changed([](auto& game) { game.mutable_entries(9)->set_state("\xFF\xFF"); }), "entry 10 cannot be read"},
      {changed([](auto& game) { game.mutable_entries(9)->set_state(""); }), "entry 10"},
      {changed([](auto& game) { game.mutable_entries(9)->set_state_version(999); }), "newer rules"},
      {changed([](auto& game) { game.mutable_entries(9)->set_back_to(10); }), "does not follow"},
      {changed([](auto& game) { *game.mutable_house_rules(0)->add_settings() = setting("rain", "1"); }), "rain"},
      {changed([](auto& game) { game.mutable_scenario()->mutable_table()->set_width(-1); }), "table"},
      {changed([](auto& game) { game.mutable_info()->mutable_sides()->RemoveLast(); }), "description"},
      {changed([](auto& game) { game.mutable_seats()->RemoveLast(); }), "seat"},
      {changed([](auto& game) { game.set_game("../../etc"); }), "id"},
      {download(server, match.ann, wire::FILE_KIND_EXPORT), "one viewer's export"},
  };

  for (const auto& [bad, reason] : cases) {
    EXPECT_THAT(upload(other, bad), IsRefused(wire::REFUSAL_CODE_MALFORMED, reason));
  }
  EXPECT_THAT(command_on_file("import", cases[3].first, into_other()), FailsSaying("cut short"));
  EXPECT_EQ(sandtable_command({"games", "--json", "--data", other.data().path()}).output, "[]\n");
}

TEST_F(Importing, LeavesAGameThatIsAlreadyThereAsItIs) {
  EXPECT_EQ(upload(other, file).invitations().invitations_size(), 3);
  EXPECT_THAT(upload(other, file), IsRefused(wire::REFUSAL_CODE_MALFORMED, "already on this server"));

  EXPECT_THAT(command_on_file("import", file, {"--data", server.data().path()}), FailsSaying("already on this server"));
  EXPECT_TRUE(written_by("export", server.data().path(), match.game) == file);
}

TEST_F(Importing, WritesDirectlyAfterAServerWasKilled) {
  const auto socket = std::filesystem::status(other.data().path() / "control.sock");
  EXPECT_EQ(socket.permissions(), std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  other.kill();

  const std::string url = fmt::format("http://127.0.0.1:{}", other.port());
  const Finished imported = command_on_file("import", file, {"--data", other.data().path(), "--url", url});
  other.start();
  take_seats(imported.output);
  match.play_orders(3);
}

TEST_F(Importing, TheCommandsSayWhatIsWrongWithTheirArguments) {
  const std::string data = server.data().path();
  EXPECT_THAT(sandtable_command({"export", "abc", "-", "--data", data}), FailsSaying("no game \"abc\""));
  EXPECT_THAT(sandtable_command({"report", match.game, "-", "--as", "Green", "--data", data}),
              FailsSaying("Blue, Red"));
  EXPECT_THAT(sandtable_command({"export", match.game, data + "/no/file", "--data", data}),
              FailsSaying("cannot be written"));
  EXPECT_THAT(sandtable_command({"verify", data + "/absent.json"}), FailsSaying("No such file"));
  EXPECT_THAT(sandtable_command({"verify", data}), FailsSaying("cannot be read"));
}

}  // namespace
}  // namespace sandtable::testing
