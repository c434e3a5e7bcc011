#pragma once

#include <functional>

#include "scenarios/surprise_shapes.hpp"

// The things that a free table is furnished with.
namespace sandtable::scenarios::surprises {

// Terrain that belongs together, such as a house and its garden wall.
struct Plot {
  // The ground that it needs to itself.
  Points bounds;
  std::vector<wire::Feature> features;
};

// `size` is about half its breadth.
using PlotMaker = std::function<Plot(Luck& luck, const Stance& stance, Length size)>;

// Its gate is ahead.
Plot walled_house(Luck& luck, const Stance& stance, Length size);
// Its front is ahead, and its hedged garden behind.
Plot cottage(Luck& luck, const Stance& stance, Length size);
Plot mud_house(Luck& luck, const Stance& stance, Length size);

Plot hedged_field(Luck& luck, const Stance& stance, Length size);
Plot copse(Luck& luck, const Stance& stance, Length size);
Plot knoll(Luck& luck, const Stance& stance, Length size);
Plot dune(Luck& luck, const Stance& stance, Length size);
Plot broken_ground(Luck& luck, const Stance& stance, Length size);
Plot pond(Luck& luck, const Stance& stance, Length size);
Plot wall_corner(Luck& luck, const Stance& stance, Length size);
Plot stores(Luck& luck, const Stance& stance, Length size);

wire::Feature hill_within(const Points& outline, Length height, const std::string& name = {});

}  // namespace sandtable::scenarios::surprises
