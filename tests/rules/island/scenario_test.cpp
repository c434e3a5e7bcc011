#include <fmt/format.h>

#include <set>

#include "rules/support/invasion.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {
namespace {

using rules::Audience;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string card_toml(std::string_view heading, std::string_view name) {
  return fmt::format("[[{}]]\nname = '{}'\nmove = 1\nenemy_fire = 0\nown_fire = 0\nrally = 0\nremove_figures = 0\n",
                     heading, name);
}

std::string problem_with(const std::string& more) {
  try {
    const Invasion game({}, {}, more);
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "none";
}

std::string islet(std::string_view name, std::string_view keys) {
  return fmt::format("[[area]]\nname = '{}'\nat = [2, 2]\npoints = [[1, 1], [3, 1], [3, 3]]\n{}\n", name, keys);
}

TEST(IslandCards, PrivateOnesAreUnknownToTheEnemyUntilPlayed) {
  Invasion game({}, {}, card_toml("side.card", "Ambush") + card_toml("side.card", "Tunnels"));
  game.play_card("Grey", 0);
  EXPECT_THAT(game.choices("play", "Brown"), ElementsAre("Ambush", "Tunnels"));

  game.order("play", "Brown", {"Tunnels"});
  for (const Audience audience : {Audience::first_side, Audience::onlookers}) {
    const std::string known = game.rules().redact(game.last_step().state, audience).bytes();
    EXPECT_THAT(known, HasSubstr("Tunnels"));
    EXPECT_THAT(known, Not(HasSubstr("Ambush")));
  }
}

TEST(IslandCards, AHandIsDealtInSecretFromALargerSetAndWhatIsLeftIsThrownAway) {
  const state::Scenario scenario = square_island(card_toml("card", "One") + card_toml("card", "Two") +
                                                 card_toml("card", "Three") + "[rules]\ncard.hand = 2\n");
  const auto rules = rules::find_system("island").prepare(scenario, scenarios::house_values(scenario));

  const auto deal = [&](std::uint32_t browns_rolls) {
    const auto source = [&, rolled = 0](std::uint32_t) mutable { return ++rolled <= 2 ? 1 : browns_rolls; };
    return rules::start_game(*rules, scenario, rules::Dice(source));
  };
  const rules::Step low = deal(1);
  const rules::Step high = deal(2);

  EXPECT_THAT(low.state.bytes(), Not(HasSubstr("Three")));
  EXPECT_THAT(high.state.bytes(), HasSubstr("Three"));
  EXPECT_EQ(rules->redact(low.state, Audience::first_side).bytes(),
            rules->redact(high.state, Audience::first_side).bytes());
}

TEST(IslandCards, AMeleeHandOfEqualCardsStillWaitsForItsPlayer) {
  Invasion game;
  game.start_melee("D4").give_cards({1, 2}, {7, 7, 7}).order("strike", "Grey", {"1"});
  EXPECT_THAT(game.choices("answer", "Brown"), ElementsAre("7"));
}

TEST(IslandScenario, EachMistakeIsNamed) {
  EXPECT_THAT(problem_with(islet("Rock", "")), HasSubstr("no way over land"));
  EXPECT_THAT(problem_with(islet("a1", "")), HasSubstr("Two areas are named"));
  EXPECT_THAT(problem_with(islet("Rock", "next_to = ['A1']")), HasSubstr("must list it too"));
  EXPECT_THAT(problem_with(islet("Rock", "next_to = ['Rock']")), HasSubstr("next to itself"));
  EXPECT_THAT(problem_with(islet("Rock", "next_to = ['Nowhere']")), HasSubstr("next_to cannot be"));
  EXPECT_THAT(problem_with(islet("Rock", "is = ['beech']")), HasSubstr("beach"));
  EXPECT_THAT(problem_with(islet("Rock", "is = 'beach'")), HasSubstr("is must be a list"));
  EXPECT_THAT(problem_with(card_toml("card", "Go") + card_toml("card", "go")), HasSubstr("Two cards are named"));
  EXPECT_THAT(problem_with("pieces = []"), HasSubstr("divisions or pieces"));
}

TEST(IslandScenario, AreasAndAFreeTableDoNotMix) {
  state::Scenario village = scenarios::find_shipped("khril");
  *village.mutable_table()->mutable_areas() = square_island().table().areas();
  EXPECT_THAT([&] { TestGame{village}; }, testing::ThrowsMessage<Refusal>(HasSubstr("has no areas")));

  village.set_system("island");
  EXPECT_THAT([&] { TestGame{village}; }, testing::ThrowsMessage<Refusal>(HasSubstr("needs divisions")));
}

TEST(IslandScenario, TheInvasionHasElevenHqsAndSixBeachesOnAMapThatTiles) {
  const wire::Table& table = scenarios::find_shipped("invasion").table();
  const auto areas_that_are = [&](const std::vector<std::string>& roles) {
    return std::ranges::count_if(table.areas(), [&](const wire::Area& area) {
      return testing::Value(area.roles(), testing::IsSupersetOf(roles));
    });
  };
  EXPECT_EQ(table.areas_size(), 41);
  EXPECT_EQ(areas_that_are({"hq"}), 11);
  EXPECT_EQ(areas_that_are({"beach"}), 6);
  EXPECT_EQ(areas_that_are({"beach", "hq"}), 2);

  for (const wire::Area& area : table.areas()) {
    std::set<std::string> corners;
    for (const wire::Point& corner : area.outline().points()) {
      corners.insert(corner.SerializeAsString());
    }
    for (const wire::Area& other : table.areas()) {
      const auto shared = std::ranges::count_if(other.outline().points(), [&](const wire::Point& corner) {
        return corners.contains(corner.SerializeAsString());
      });
      EXPECT_EQ(shared >= 2 && other.id() != area.id(), std::ranges::count(area.neighbours(), other.id()) == 1)
          << area.name() << " and " << other.name();
    }
  }
}

}  // namespace
}  // namespace sandtable::tests
