#pragma once

#include <random>

#include "rules/terrain/ground.hpp"

namespace sandtable::terrain {

// A crowded table with every kind of terrain, and things to put on it. The same seed gives the same table anywhere.
class RandomTable {
 public:
  // Points lie on a grid of that step. A coarse one makes many lines meet corners and run along walls.
  RandomTable(unsigned seed, Length step);

  const wire::Table& table() const { return table_; }

  int between(int least, int most);
  Point point();
  Point point_near(Point centre, Length range);

  // It stands where it may, among friends and enemies.
  Walker walker(const Ground& ground);

 private:
  wire::Feature random_feature(wire::TerrainKind kind);

  std::mt19937 random_;
  Length step_;
  wire::Table table_;
};

}  // namespace sandtable::terrain
