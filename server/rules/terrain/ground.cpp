#include "rules/terrain/ground.hpp"

#include <array>

#include "rules/terrain/cover.hpp"
#include "rules/terrain/landscape.hpp"
#include "rules/terrain/routes.hpp"
#include "rules/terrain/sight.hpp"
#include "rules/terrain/tracing.hpp"

namespace sandtable::terrain {
namespace {

struct Whereabouts {
  Kind kind;
  std::string_view before_name;
  std::string_view without_name;
};

// The first that fits a place describes it.
constexpr std::array<Whereabouts, 6> whereabouts{{
    {Kind::building, "in ", "in a building"},
    {Kind::woods, "in ", "in the woods"},
    {Kind::rough, "in ", "on rough ground"},
    {Kind::road, "on ", "on the road"},
    {Kind::water, "in ", "in the water"},
    {Kind::hill, "on ", "on a hill"},
}};

std::string describe_patch(const Patch& patch, std::string_view before_name, std::string_view without_name) {
  return patch.name.empty() ? std::string(without_name) : std::string(before_name) + patch.name;
}

}  // namespace

Ground::Ground(const wire::Table& table, const TerrainNumbers& numbers)
    : landscape_(std::make_unique<const Landscape>(table, numbers)) {}

Ground::~Ground() = default;

bool Ground::sees(const Head& one, const Head& other) const {
  return Sighting(*landscape_, landscape_->footing(one.place), landscape_->footing(other.place))
      .is_clear(one.height, other.height);
}

bool Ground::gives_cover(const Place& target, const Place& firer) const {
  return has_cover(*landscape_, landscape_->footing(target), landscape_->footing(firer),
                   landscape_->edges_met({target.at, firer.at}));
}

bool Ground::gives_rest(const Place& firer, const Place& target) const {
  return has_rest(*landscape_, landscape_->footing(firer), landscape_->edges_met({firer.at, target.at}));
}

Sightline Ground::sightline(const Place& near, const Place& far, const Sightline::Heights& heights) const {
  const Footing near_end = landscape_->footing(near);
  const Footing far_end = landscape_->footing(far);
  Sighting sighting(*landscape_, near_end, far_end);

  // Raising a head never hides anything, so most lines are settled by the extremes.
  const auto [lowest, highest] = std::ranges::minmax(heights);
  Sightline line;
  if (!sighting.is_clear(highest, highest)) {
    return line;
  }

  const bool is_always_clear = lowest == highest || sighting.is_clear(lowest, lowest);
  for (int near_height = 0; near_height < Sightline::height_count; ++near_height) {
    for (int far_height = 0; far_height < Sightline::height_count; ++far_height) {
      if (is_always_clear || sighting.is_clear(heights[near_height], heights[far_height])) {
        line.sight |= Sightline::bit_for(near_height, far_height);
      }
    }
  }

  const EdgesMet& met = sighting.edges_met();
  line.near_has_cover = has_cover(*landscape_, near_end, far_end, met);
  line.far_has_cover = has_cover(*landscape_, far_end, near_end, met);
  line.near_has_rest = has_rest(*landscape_, near_end, met);
  line.far_has_rest = has_rest(*landscape_, far_end, met);
  return line;
}

wire::Region Ground::field_of_view(const Head& viewer, Length target_height) const {
  const Footing footing = landscape_->footing(viewer.place);
  const auto is_seen = [&](Point at) {
    // From a roof, that roof is shown. Anywhere else it is the ground floor.
    const bool on_roof = footing.roof != nullptr && landscape_->patch_at(at, Kind::building) == footing.roof;
    return is_on_table(at) &&
           Sighting(*landscape_, footing, landscape_->footing({at, on_roof})).is_clear(viewer.height, target_height);
  };

  // The strips behind windows and the shadows of small things are easily missed.
  std::vector<Point> hints{viewer.place.at};
  for (const Edge& edge : landscape_->edges().items()) {
    if (edge.kind == Kind::building || edge.kind == Kind::obstacle || is_opening(edge.kind)) {
      hints.push_back(point_at(edge.line, whole_way / 2));
    }
  }

  const Box& table = landscape_->bounds();
  return trace_region(is_seen, table, std::max({10, table.most.x / 180, table.most.y / 180}), hints);
}

std::optional<std::string> Ground::why_not_stand(const Walker& walker, Point at) const {
  const std::optional<std::string_view> reason = Going(*landscape_, walker).why_not_stand(at);
  return reason ? std::optional(std::string(*reason)) : std::nullopt;
}

std::optional<Route> Ground::route(const Walker& walker, Point to) const {
  return cheapest_route(Going(*landscape_, walker), to);
}

std::optional<Length> Ground::straight_cost(const Walker& walker, Point to) const {
  const Going going(*landscape_, walker);
  const std::optional<Leg> leg = going.why_not_stand(to) ? std::nullopt : going.leg({going.start(), to});
  return leg ? std::optional(leg->cost) : std::nullopt;
}

std::optional<Route> Ground::clamber(const Walker& walker, Point to) const {
  return clambering_route(Going(*landscape_, walker), to);
}

Point Ground::furthest_straight(const Walker& walker, Point to) const {
  constexpr Length step = inch / 20;
  const Going going(*landscape_, walker);

  for (Length length = distance_rounded_up(going.start(), to); length > 0; length -= step) {
    const Point stop = within(going.start(), to, length) ? to : along(going.start(), to, length);
    if (!going.why_not_stand(stop) && going.leg({going.start(), stop})) {
      return stop;
    }
  }
  return going.start();
}

wire::Region Ground::reach(const Walker& walker, bool with_clambering) const {
  // Thousands of points are tried, so the pieces that are too far off to matter are left out first.
  const Length farthest_step = Going(*landscape_, walker).farthest_step();
  const auto is_far = [&](const Base& other) {
    return !within(walker.from.at, other.at, farthest_step + other.width + walker.base_width);
  };

  Walker among_neighbours = walker;
  std::erase_if(among_neighbours.friends, is_far);
  std::erase_if(among_neighbours.enemies, is_far);
  return reach_of(Going(*landscape_, among_neighbours), with_clambering);
}

std::optional<int> Ground::building_at(Point at) const {
  const Patch* building = landscape_->patch_at(at, Kind::building);
  return building != nullptr ? std::optional(building->feature) : std::nullopt;
}

bool Ground::has_flat_roof(int building) const {
  const Patch* patch = landscape_->building(building);
  return patch != nullptr && patch->flat_roof;
}

bool Ground::is_near_building(Point at, int building, Length limit) const {
  const Patch* patch = landscape_->building(building);
  if (patch == nullptr) {
    return false;
  }
  const auto is_near_wall = [&](const Edge& edge) { return edge.patch == patch && is_within(at, edge.line, limit); };
  return encloses(patch->outline, at) || landscape_->edges().any(Vicinity(at, limit), is_near_wall);
}

bool Ground::high_wall_between(Point from, Point to) const {
  return first_high_wall(*landscape_, {from, to}).has_value();
}

Point Ground::short_of_high_wall(Point from, Point to) const {
  const auto is_short = [&](Point at) { return is_on_table(at) && !high_wall_between(from, at); };
  if (is_short(to)) {
    return to;
  }

  // Halving tests the rounded points themselves, so the one found is never on the far side.
  const Segment line{from, to};
  Share good = 0;
  Share bad = first_high_wall(*landscape_, line).value_or(whole_way);
  while (bad - good > 1) {
    const Share middle = (good + bad) / 2;
    (is_short(point_at(line, middle)) ? good : bad) = middle;
  }
  return point_at(line, good);
}

bool Ground::shields(const Place& burst, const Place& man) const {
  return is_shielded(*landscape_, landscape_->footing(man), landscape_->footing(burst));
}

bool Ground::is_on_table(Point at) const {
  return landscape_->is_on_table(at);
}

std::string Ground::describe(const Place& place) const {
  if (const Patch* roof = landscape_->footing(place).roof) {
    return describe_patch(*roof, "on the roof of ", "on a roof");
  }
  for (const auto& [kind, before_name, without_name] : whereabouts) {
    if (const Patch* patch = landscape_->patch_at(place.at, kind)) {
      return describe_patch(*patch, before_name, without_name);
    }
  }
  return "in the open";
}

Enclosure::Enclosure(const wire::Outline& outline) {
  corners_.reserve(outline.points_size());
  for (const wire::Point& corner : outline.points()) {
    corners_.push_back(from_wire(corner));
  }
  if (!corners_.empty()) {
    bounds_ = Box::around(corners_);
  }
}

bool near_segment(Point point, Point from, Point to, Length limit) {
  return is_within(point, {from, to}, limit);
}

}  // namespace sandtable::terrain
