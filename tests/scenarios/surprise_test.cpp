#include "scenarios/surprise.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "common/refusal.hpp"
#include "rules/systems.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/problems.hpp"
#include "scenarios/surprise_shapes.hpp"

namespace sandtable::tests {
namespace {

using scenarios::surprise;

// SANDTABLE_SURPRISES=2000 tries that many.
std::uint32_t surprises_to_try() {
  const char* asked = std::getenv("SANDTABLE_SURPRISES");  // NOLINT(concurrency-mt-unsafe)
  return asked != nullptr ? std::stoul(asked) : 24;
}

std::vector<std::string> every_system_name() {
  std::vector<std::string> names;
  for (const rules::System* system : rules::all_systems()) {
    names.emplace_back(system->name);
  }
  return names;
}

Point middle_of_shape(const wire::Outline& outline) {
  std::vector<Point> points;
  for (const wire::Point& point : outline.points()) {
    points.push_back(from_wire(point));
  }
  return scenarios::surprises::middle_of(points);
}

class SurpriseOfSystem : public testing::TestWithParam<std::string> {};

TEST_P(SurpriseOfSystem, HasNoProblemAtAllAndIsLikeNoOther) {
  std::set<std::string> tables;
  for (std::uint32_t seed = 0; seed < surprises_to_try(); ++seed) {
    const wire::Draft draft = surprise(GetParam(), seed);
    for (const wire::Problem& problem : scenarios::problems_in(draft)) {
      ADD_FAILURE() << "seed " << seed << ": " << problem.text();
    }
    tables.insert(draft.table().SerializeAsString());
  }
  EXPECT_EQ(tables.size(), surprises_to_try());
}

TEST_P(SurpriseOfSystem, IsStoredAsItWasMade) {
  const wire::Draft draft = surprise(GetParam(), 0xffff'ffff);
  EXPECT_EQ(scenarios::draft_of(scenarios::scenario_of("surprise", draft)).DebugString(),
            scenarios::tidied(draft).DebugString());
}

// The same figures must come from every compiler. They change only when the surprises are meant to.
TEST_P(SurpriseOfSystem, IsTheSameOnEveryMachine) {
  const std::map<std::string, std::uint32_t> known{{"fire-teams", 1131966915U}, {"burst-fire", 3719370903U},
                                                   {"snap-shot", 313315753U},   {"armour", 1061368495U},
                                                   {"island", 3314600673U},     {"campaign", 2901072074U}};

  std::uint32_t digest = 0;
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    for (const char byte : surprise(GetParam(), seed).SerializeAsString()) {
      digest = digest * 31 + static_cast<unsigned char>(byte);
    }
  }
  EXPECT_EQ(digest, known.at(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Every, SurpriseOfSystem, testing::ValuesIn(every_system_name()),
                         [](const auto& each) { return each.param.substr(0, each.param.find('-')); });

TEST(Surprise, RefusesAnUnknownSystem) {
  EXPECT_THROW(surprise("chess", 1), Refusal);
}

TEST(Surprise, AFreeTableFavoursNeitherSide) {
  std::set<std::string> centres;

  for (const std::string system : {"fire-teams", "burst-fire", "snap-shot", "armour"}) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      SCOPED_TRACE(fmt::format("{} {}", system, seed));
      const wire::Draft draft = surprise(system, seed);
      const wire::Table& table = draft.table();
      centres.insert(table.objectives(0).name());

      for (const wire::Objective& objective : table.objectives()) {
        const Point at = middle_of_shape(objective.outline());
        EXPECT_NEAR(distance(at, middle_of_shape(table.zones(0).outline())),
                    distance(at, middle_of_shape(table.zones(1).outline())), 3 * inch);
      }

      ASSERT_EQ(draft.sides(0).pieces_size(), draft.sides(1).pieces_size());
      for (int index = 0; index < draft.sides(0).pieces_size(); ++index) {
        EXPECT_EQ(draft.sides(0).pieces(index).kind(), draft.sides(1).pieces(index).kind());
      }
    }
  }
  EXPECT_THAT(centres, testing::SizeIs(6)) << "one for each theme";
}

TEST(Surprise, AreasAreLinkedExactlyWhereTheyShareASide) {
  using Side = std::array<Length, 4>;

  for (const std::string system : {"island", "campaign"}) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
      const wire::Table table = surprise(system, seed).table();
      std::map<Side, std::uint32_t> owners;
      for (const wire::Area& area : table.areas()) {
        const auto& corners = area.outline().points();
        for (int index = 0; index < corners.size(); ++index) {
          const wire::Point& next = corners[(index + 1) % corners.size()];
          owners[{corners[index].x(), corners[index].y(), next.x(), next.y()}] = area.id();
        }
      }

      std::map<std::uint32_t, std::set<std::uint32_t>> bordering;
      std::set<std::uint32_t> on_shore;
      for (const auto& [side, id] : owners) {
        const auto across = owners.find({side[2], side[3], side[0], side[1]});
        (across == owners.end() ? on_shore : bordering[across->second]).insert(id);
      }

      for (const wire::Area& area : table.areas()) {
        SCOPED_TRACE(fmt::format("{} {}: {}", system, seed, area.name()));
        EXPECT_THAT(area.neighbours(), testing::UnorderedElementsAreArray(bordering[area.id()]));
        const bool by_sea = std::ranges::count(area.roles(), "beach") + std::ranges::count(area.roles(), "coast") > 0;
        EXPECT_EQ(by_sea, system == "island" && on_shore.contains(area.id()));
      }
    }
  }
}

}  // namespace
}  // namespace sandtable::tests
