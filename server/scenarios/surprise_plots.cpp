#include "scenarios/surprise_plots.hpp"

namespace sandtable::scenarios::surprises {
namespace {

constexpr Length yard_depth = 2 * inch;

Length house_depth(Length size) {
  return size * 3 / 4;
}

wire::Feature roofed_house(Luck& luck, const Stance& stance, Length size) {
  return feature_along(wire::TERRAIN_KIND_BUILDING, oblong(stance, house_depth(size), size), {},
                       luck.pick(Names{"tiles", "tiles", "slates"}));
}

Plot patch_of(wire::TerrainKind kind, const Points& outline, const std::string& name = {},
              const std::string& style = {}) {
  return {outline, {feature_along(kind, outline, name, style)}};
}

}  // namespace

wire::Feature hill_within(const Points& outline, Length height, const std::string& name) {
  wire::Feature hill = feature_along(wire::TERRAIN_KIND_HILL, outline, name);
  hill.set_height(height);
  return hill;
}

Plot walled_house(Luck& luck, const Stance& stance, Length size) {
  constexpr Length half_gate = 130;
  const Length front = house_depth(size);
  const Length side = size + inch;

  Plot plot{oblong(stance.moved(yard_depth / 2, 0), front + yard_depth / 2, side), {roofed_house(luck, stance, size)}};
  for (const int hand : {-1, 1}) {
    const Points wall{stance.step(front - inch, hand * side), stance.step(front + yard_depth, hand * side),
                      stance.step(front + yard_depth, hand * half_gate)};
    plot.features.push_back(feature_along(wire::TERRAIN_KIND_LOW_WALL, wall));
  }
  return plot;
}

Plot cottage(Luck& luck, const Stance& stance, Length size) {
  constexpr Length garden = 3 * inch;
  const Length back = -house_depth(size);
  const Length side = luck.sign() * size;

  // One side is left open, as the way in.
  const Points hedge{stance.step(back - 40, side), stance.step(back - garden, side), stance.step(back - garden, -side)};
  return {oblong(stance.moved(-garden / 2, 0), garden / 2 - back, size),
          {roofed_house(luck, stance, size), feature_along(wire::TERRAIN_KIND_HEDGE, hedge)}};
}

Plot mud_house(Luck& luck, const Stance& stance, Length size) {
  Plot plot = cottage(luck, stance, size);
  plot.features[0].clear_style();
  plot.features[0].set_flat_roof(true);
  plot.features[1].set_kind(wire::TERRAIN_KIND_LOW_WALL);
  return plot;
}

Plot hedged_field(Luck& luck, const Stance& stance, Length size) {
  constexpr Length headland = 80;
  const Length length = size * luck.between(115, 145) / 100;

  Points bounds = oblong(stance, length, size);
  Points crop = oblong(stance, length - headland, size - headland);
  for (std::size_t corner = 0; corner < bounds.size(); ++corner) {
    const Point askew = luck.near({}, 35);
    bounds[corner] = bounds[corner] + askew;
    crop[corner] = crop[corner] + askew;
  }

  const bool wheat = luck.percent(55);
  return {bounds,
          {feature_along(wire::TERRAIN_KIND_ROUGH, crop, wheat ? "the wheatfield" : "the ploughed field",
                         wheat ? "wheat" : "furrows"),
           feature_along(wire::TERRAIN_KIND_HEDGE, {bounds[0], bounds[1], part_way(bounds[1], bounds[2], 2, 3)})}};
}

Plot copse(Luck& luck, const Stance& stance, Length size) {
  return patch_of(wire::TERRAIN_KIND_WOODS, blob(luck, stance, size * 7 / 5, size));
}

Plot knoll(Luck& luck, const Stance& stance, Length size) {
  const Points foot = blob(luck, stance, size * 4 / 3, size);
  return {foot, {hill_within(foot, inch), hill_within(blob(luck, stance, size * 3 / 4, size / 2), inch)}};
}

Plot dune(Luck& luck, const Stance& stance, Length size) {
  const Points foot = blob(luck, stance, 2 * size, size);
  return {foot, {hill_within(foot, 2 * inch, "the dune")}};
}

Plot broken_ground(Luck& luck, const Stance& stance, Length size) {
  const bool rocks = luck.percent(65);
  return patch_of(wire::TERRAIN_KIND_ROUGH, blob(luck, stance, size * 5 / 4, size),
                  rocks ? "the rocks" : "the shell holes", rocks ? "rocks" : "craters");
}

Plot pond(Luck& luck, const Stance& stance, Length size) {
  return patch_of(wire::TERRAIN_KIND_WATER, blob(luck, stance, size * 3 / 2, size), "the pond");
}

Plot wall_corner(Luck& luck, const Stance& stance, Length size) {
  const Points wall{luck.near(stance.step(-size, -size / 2), 25), stance.step(size, -size / 2),
                    luck.near(stance.step(size, size / 2), 25)};
  return {wall, {feature_along(wire::TERRAIN_KIND_LOW_WALL, wall)}};
}

Plot stores(Luck& luck, const Stance& stance, Length size) {
  const Points outline = oblong(stance.turned(luck.either_way(15)), size, size);
  return patch_of(wire::TERRAIN_KIND_OBSTACLE, outline, luck.pick(Names{"the crates", "the barrels", "the sacks"}));
}

}  // namespace sandtable::scenarios::surprises
