#include "files.hpp"
#include "record/export_json.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Pieces that wander at random might never meet.
std::vector<wire::Setting> soon_in_range(const std::string& scenario) {
  std::vector settings{setting("game.turns", "50")};
  if (scenario == "crossroads") {
    settings.push_back(setting("terrain.woods-depth", "20"));
  } else if (scenario == "tank-country") {
    settings.insert(settings.end(), {setting("heavy-tanks.range", "96"), setting("unit.height", "4"),
                                     setting("terrain.building-height", "1"), setting("terrain.woods-height", "1")});
  }
  return settings;
}

class EverySystem : public ::testing::TestWithParam<std::string> {
 protected:
  ServerProcess server;
  Match match{server, soon_in_range(GetParam()), GetParam()};
};

TEST_P(EverySystem, ReplaysToEachViewerJustWhatHeWasSent) {
  Client onlooker = match.onlooker();
  match.play_orders(40);
  onlooker.catch_up();

  for (Client* viewer : {&match.ann, &match.bob, &onlooker}) {
    std::uint32_t compared = 0;
    for (const wire::Reply& sent : std::vector(viewer->received())) {
      if (sent.has_update()) {
        const wire::Moment moment = viewer->call(moment_request(sent.update().number())).moment();
        EXPECT_EQ(moment.view().SerializeAsString(), sent.update().view().SerializeAsString());
        EXPECT_EQ(text_of(moment.events()), text_of(sent.update().events()));
        EXPECT_EQ(moment.other_update(), 0);
        ++compared;
      }
    }

    EXPECT_GT(compared, 5);
    EXPECT_EQ(viewer->call(timeline_request()).timeline().updates(), viewer->update().number());
  }
}

TEST_P(EverySystem, IsReportedVerifiedAndCarriedToAnotherServerUnchanged) {
  match.play_until([&] {
    const wire::Luck luck = match.ann.call(luck_request()).luck();
    return luck.sides(0).attacks() + luck.sides(1).attacks() > 0;
  });
  match.ann.call(requests::say("Well rolled"));
  match.bob.catch_up();
  concede(match);

  const std::string report = download(server, match.bob, wire::FILE_KIND_REPORT);
  EXPECT_THAT(report, AllOf(HasSubstr(match.ann.update().view().result().headline()), HasSubstr("played by Bob"),
                            HasSubstr("<svg class=\"table\""), HasSubstr("Turn by turn"), HasSubstr("The losses"),
                            HasSubstr("The odds promised"), HasSubstr("The sheets"), HasSubstr("Well rolled")));
  EXPECT_THAT(report, AllOf(Not(HasSubstr("src=")), Not(HasSubstr("href=")), Not(HasSubstr("url("))));

  const std::string file = download(server, match.bob, wire::FILE_KIND_EXPORT);
  EXPECT_THAT(command_on_file("verify", file).output, HasSubstr("The dice check out"));

  const TempFolder elsewhere;
  const Finished imported = command_on_file("import", file, {"--data", elsewhere.path()});
  ASSERT_EQ(imported.status, 0) << imported.errors;
  EXPECT_TRUE(written_by("export", elsewhere.path(), match.game) == file);
  EXPECT_TRUE(written_by("report", elsewhere.path(), match.game) == report);
}

INSTANTIATE_TEST_SUITE_P(, EverySystem,
                         ::testing::Values("khril", "the-hill", "crossroads", "tank-country", "invasion"));

}  // namespace
}  // namespace sandtable::testing
