#include "scenarios/placing.hpp"

#include <gmock/gmock.h>

#include "common/refusal.hpp"
#include "rules/terrain/ground.hpp"

namespace sandtable::tests {
namespace {

using scenarios::place_pieces;

void add_rectangle(google::protobuf::RepeatedPtrField<wire::Point>& points, Point least, Point most) {
  for (const Point corner : {least, Point{most.x, least.y}, most, Point{least.x, most.y}}) {
    *points.Add() = to_wire({corner.x * inch, corner.y * inch});
  }
}

// A bare table of 48 inches by 36, and teams of four.
wire::Draft unplaced_draft(int men, const std::string& system = "fire-teams") {
  wire::Draft draft;
  draft.set_system(system);
  draft.mutable_table()->set_width(48 * inch);
  draft.mutable_table()->set_depth(36 * inch);
  for (wire::DraftSide* side : {draft.add_sides(), draft.add_sides()}) {
    for (int man = 0; man < men; ++man) {
      side->add_pieces()->set_team(1 + man / 4);
    }
  }
  return draft;
}

void add_terrain_to(wire::Draft& draft, wire::TerrainKind kind, Point least, Point most) {
  wire::Feature& feature = *draft.mutable_table()->add_features();
  feature.set_kind(kind);
  add_rectangle(*feature.mutable_points(), least, most);
}

const wire::Outline& add_zone_to(wire::Draft& draft, Point least, Point most) {
  wire::Outline& zone = *draft.mutable_table()->add_zones()->mutable_outline();
  add_rectangle(*zone.mutable_points(), least, most);
  return zone;
}

// Having checked that each can stand there.
std::vector<Point> legal_places(const wire::Draft& draft, int side, Length base = inch) {
  const terrain::Ground ground(draft.table(), terrain::book_terrain_numbers());
  terrain::Walker walker{.base_width = base, .on_foot = draft.system() != "armour"};
  std::vector<Point> places;
  for (const wire::DraftPiece& piece : draft.sides(side).pieces()) {
    places.push_back(from_wire(piece.at()));
    EXPECT_EQ(ground.why_not_stand(walker, places.back()), std::nullopt);
    walker.friends.push_back({places.back(), base});
  }
  return places;
}

TEST(Placing, DrawsTeamsUpApartAlongOppositeEdges) {
  wire::Draft draft = unplaced_draft(12);
  EXPECT_EQ(place_pieces(draft, 0) + place_pieces(draft, 1), 0);

  const std::vector<Point> west = legal_places(draft, 0);
  const std::vector<Point> east = legal_places(draft, 1);
  for (std::size_t man = 0; man < west.size(); ++man) {
    EXPECT_LT(west[man].x, 8 * inch);
    EXPECT_GT(east[man].x, 40 * inch);
    if (man > 0) {
      EXPECT_EQ(within(west[man], west[man - 1], 2 * inch), man % 4 != 0) << man;
    }
  }
}

TEST(Placing, KeepsToTheZoneAndClearOfTheTerrain) {
  wire::Draft draft = unplaced_draft(40);
  const wire::Outline& zone = add_zone_to(draft, {10, 28}, {38, 36});
  add_terrain_to(draft, wire::TERRAIN_KIND_WATER, {20, 0}, {26, 36});
  add_terrain_to(draft, wire::TERRAIN_KIND_OBSTACLE, {12, 30}, {16, 34});
  add_terrain_to(draft, wire::TERRAIN_KIND_HIGH_WALL, {28, 31}, {36, 33});
  EXPECT_EQ(place_pieces(draft, 0) + place_pieces(draft, 1), 0);

  for (const Point at : legal_places(draft, 0)) {
    EXPECT_TRUE(terrain::contains(zone, at));
  }
  for (const Point at : legal_places(draft, 1)) {
    EXPECT_LT(at.y, 8 * inch) << "The side with no zone faces the other.";
  }
}

TEST(Placing, PutsANewcomerBesideHisTeam) {
  wire::Draft draft = unplaced_draft(2);
  *draft.mutable_sides(0)->mutable_pieces(1)->mutable_at() = to_wire({300, 3000});
  place_pieces(draft, 0);

  const std::vector<Point> places = legal_places(draft, 0);
  EXPECT_EQ(places[1], (Point{300, 3000}));
  EXPECT_TRUE(within(places[0], places[1], 3 * inch));
}

TEST(Placing, SpillsOutOfASmallZoneAndRefusesAFullTable) {
  wire::Draft draft = unplaced_draft(8, "armour");
  add_zone_to(draft, {0, 0}, {6, 6});
  add_terrain_to(draft, wire::TERRAIN_KIND_BUILDING, {7, 0}, {20, 10});
  EXPECT_EQ(place_pieces(draft, 0), 4);
  legal_places(draft, 0, 3 * inch);

  add_terrain_to(draft, wire::TERRAIN_KIND_WATER, {0, 0}, {48, 36});
  EXPECT_THROW(place_pieces(draft, 1), Refusal);
}

TEST(Placing, RefusesAHeapOfWallsAndDoors) {
  wire::Draft draft = unplaced_draft(1);
  for (int copy = 0; copy < 200; ++copy) {
    add_terrain_to(draft, wire::TERRAIN_KIND_HIGH_WALL, {20, 20}, {24, 24});
    add_terrain_to(draft, wire::TERRAIN_KIND_DOOR, {20, 20}, {24, 24});
  }
  EXPECT_THAT([&] { place_pieces(draft, 0); },
              testing::ThrowsMessage<Refusal>(testing::HasSubstr("on top of one another")));
}

}  // namespace
}  // namespace sandtable::tests
