#pragma once

#include "scenarios/surprise_site.hpp"

namespace sandtable::scenarios::surprises {

// What every theme is laid out around.
struct Bones {
  // From the west edge through the centre to the east edge. It is on the table already.
  Points high_road;

  // Thirteen points from the north edge to the south, each about as far from one zone as from the other.
  Points midline;

  // In front of the first side's zone, for something to hide it. It faces along the zone.
  Stance screen;

  // Half the breadth of an objective.
  Length prize = 0;
};

// What the briefing says of a table.
struct Story {
  std::string title;
  // Follows "fight for": "the village of Ashby".
  std::string goal;
  std::string advice;
};

// Picks a theme, and adds its terrain and three objectives.
Story lay_out_theme(Site& site, const Bones& bones);

}  // namespace sandtable::scenarios::surprises
