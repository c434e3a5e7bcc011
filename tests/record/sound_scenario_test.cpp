#include "record/sound_scenario.hpp"

#include "common/length.hpp"
#include "common/refusal.hpp"
#include "files.hpp"
#include "record/export_json.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"

namespace sandtable::testing {
namespace {

std::string why_not_imported(const state::Scenario& scenario) {
  try {
    record::require_sound_scenario(scenario);
    return "";
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

void add_line_to(wire::Table& table, wire::TerrainKind kind, Point from, Point to) {
  wire::Feature& feature = *table.add_features();
  feature.set_kind(kind);
  *feature.add_points() = to_wire(from);
  *feature.add_points() = to_wire(to);
}

TEST(AnImportedScenario, MayHaveWhatTheEditorAccepts) {
  wire::Draft far = scenarios::draft_of(scenarios::find_shipped("khril"));
  add_line_to(*far.mutable_table(), wire::TERRAIN_KIND_HEDGE, {-1200 * inch, -1200 * inch}, {-inch, -inch});
  EXPECT_EQ(why_not_imported(scenarios::scenario_of("far", far)), "");

  wire::Draft island = scenarios::draft_of(scenarios::find_shipped("invasion"));
  island.mutable_sides(0)->set_name(std::string(limits::name_characters, 'a'));
  EXPECT_EQ(why_not_imported(scenarios::scenario_of("island", island)), "");
}

TEST(AnImportedScenario, MayHaveTheNamesThatACampaignMakes) {
  const std::string longest(limits::name_characters, 'a');
  state::Scenario battle = scenarios::find_shipped("khril");
  battle.set_title("The battle of " + longest);
  battle.mutable_sides(0)->mutable_troopers(0)->set_name(longest + " 2");
  EXPECT_EQ(why_not_imported(battle), "");

  battle.set_title(std::string(record::made_name_characters + 1, 'a'));
  EXPECT_THAT(why_not_imported(battle), ::testing::HasSubstr("title"));
}

TEST(AnImportedScenario, IsHeldToTheEditorsCounts) {
  const auto refusal_after = [](const char* name, int times, void (*add)(wire::Table&)) {
    state::Scenario scenario = scenarios::find_shipped(name);
    for (int time = 0; time < times; ++time) {
      add(*scenario.mutable_table());
    }
    return why_not_imported(scenario);
  };

  const auto wall_and_door = [](wire::Table& table) {
    add_line_to(table, wire::TERRAIN_KIND_HIGH_WALL, {0, 0}, {inch, 0});
    add_line_to(table, wire::TERRAIN_KIND_DOOR, {0, 0}, {inch, 0});
  };
  const auto objective = [](wire::Table& table) { table.add_objectives(); };
  const auto zone = [](wire::Table& table) { table.add_zones(); };
  const auto corner = [](wire::Table& table) { table.mutable_areas(0)->mutable_outline()->add_points(); };

  EXPECT_THAT(refusal_after("khril", 400, wall_and_door), ::testing::HasSubstr("on top of one another"));
  EXPECT_THAT(refusal_after("khril", 51, objective), ::testing::HasSubstr("50 objectives"));
  EXPECT_THAT(refusal_after("khril", 3, zone), ::testing::HasSubstr("2 set-up zones"));
  EXPECT_THAT(refusal_after("invasion", 100, corner), ::testing::HasSubstr("100 corners"));
}

TEST(AnImportedScenario, HasEveryTableThatItsRegionsName) {
  state::Scenario campaign = scenarios::find_shipped("long-front");
  EXPECT_EQ(why_not_imported(campaign), "");

  campaign.set_table_of_region(0, campaign.tables_size());
  EXPECT_THAT(why_not_imported(campaign), ::testing::HasSubstr("tables"));
}

TEST(AnImportedGame, HasNoMoreCommandsThanASideCanHavePieces) {
  ServerProcess server;
  Match match{server};
  stored::Export file = record::read_export(written_by("export", server.data().path(), match.game));
  for (int command = 0; command <= limits::pieces_a_side; ++command) {
    file.mutable_info()->mutable_sides(0)->add_commands()->set_name("Team");
  }

  ServerProcess other;
  EXPECT_THAT(command_on_file("import", resealed(file), {"--data", other.data().path()}),
              FailsSaying("too many commands"));
}

}  // namespace
}  // namespace sandtable::testing
