#pragma once

#include "scenarios/surprise_plots.hpp"

namespace sandtable::scenarios::surprises {

// How many pairs of a thing are wanted, if there is room, and how large.
struct Sowing {
  PlotMaker make;
  int pairs = 1;
  Length least = 0;
  Length most = 0;
};

// A free table while it is laid out. It is fair because what one side has, the other has too: most things come in
// pairs that stand about opposite each other, each in a shape of its own.
class Site {
 public:
  // The luck and the table, which has its size, must outlive it.
  Site(Luck& luck, wire::Table& table) : luck_(&luck), table_(&table) {}

  Luck& luck() const { return *luck_; }
  wire::Table& table() const { return *table_; }

  Point centre() const { return {table_->width() / 2, table_->depth() / 2}; }
  Point opposite(Point point) const { return centre() + centre() - point; }
  Stance opposite(const Stance& stance) const { return {opposite(stance.at), Point{} - stance.facing}; }
  Points opposite(Points points) const;
  Points kept_on_table(Points points) const;

  // Nothing that is sown later comes there.
  void reserve(const Points& outline);

  // Whether or not there is room. The first building takes the name.
  void add(Plot plot, const std::string& name = {});
  void add_road(const Points& line, Length width);
  void add_objective(const std::string& name, int points, const Points& outline);

  // Anywhere, or within `reach` of a point and of its opposite.
  void sow(const Sowing& sowing);
  void sow_near(Point point, Length reach, const Sowing& sowing);

  // Facing a road that crosses the centre, and as near to that as there is room. Their buildings take the names.
  void line_road(const Points& road, Length set_back, const Sowing& sowing, Names names);

  // One with no twin, by the north or south edge, where it will hardly matter.
  void dress(const PlotMaker& make, Length size);

  // Woods that run off the table, in two opposite corners.
  void wood_corners();

 private:
  bool is_on_table(const Points& outline) const;
  bool has_room(const Points& outline) const;
  bool add_pair(const Sowing& sowing, const Stance& stance, Length stray, Names& names);

  Luck* luck_;
  wire::Table* table_;
  std::vector<Points> reserved_;
};

}  // namespace sandtable::scenarios::surprises
