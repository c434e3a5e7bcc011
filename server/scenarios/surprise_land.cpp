#include "scenarios/surprise_land.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace sandtable::scenarios::surprises {
namespace {

// A place on the lattice of hexagons, on which their middles and corners are whole numbers.
using Node = std::pair<int, int>;

// Clockwise. The side from one corner to the next faces the neighbour of the same index.
constexpr std::array<Point, 6> hexagon_corners{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
constexpr std::array<Point, 6> hexagon_neighbours{{{1, -3}, {2, 0}, {1, 3}, {-1, 3}, {-2, 0}, {-1, -3}}};

// From a hexagon's middle to a corner, before the land is fitted to its table.
constexpr Length hexagon_size = 4 * inch;

Point laid_out(const Stance& lattice, Point node) {
  return lattice.step(node.x * hexagon_size * 866 / 1000, node.y * hexagon_size / 2);
}

int index_among(const Points& cells, Point cell) {
  const auto found = std::ranges::find(cells, cell);
  return found == cells.end() ? -1 : static_cast<int>(found - cells.begin());
}

// It must lie along one stretch of the coast, or it would shut in a lake, and along two sides, or it would be a spit.
bool can_join(const Points& cells, Point cell) {
  int sides = 0;
  int stretches = 0;
  for (std::size_t side = 0; side < 6; ++side) {
    if (index_among(cells, cell + hexagon_neighbours.at(side)) >= 0) {
      ++sides;
      stretches += index_among(cells, cell + hexagon_neighbours.at((side + 1) % 6)) < 0 ? 1 : 0;
    }
  }
  return index_among(cells, cell) < 0 && stretches == 1 && (sides >= 2 || cells.size() == 1);
}

// The sea gives way from the middle outwards, in an oval like the table's, and last of all around a few bays.
Points grow_cells(Luck& luck, const LandWanted& wanted, const Stance& lattice) {
  Points bays;
  for (int bay = 0; bay < (wanted.in_twins ? 0 : 4); ++bay) {
    const int angle = bay * 90 + luck.between(0, 70);
    bays.push_back({swing(28 * inch, angle + 90), swing(18 * inch, angle)});
  }
  const auto depth_of = [&](Point cell) {
    const Point at = laid_out(lattice, cell);
    Length depth = distance({}, {at.x * wanted.size.y / wanted.size.x, at.y});
    for (const Point bay : bays) {
      depth += std::max(0, 12 * inch - distance(at, bay));
    }
    return depth + luck.between(0, 3 * inch);
  };

  Points cells{{0, 0}};
  while (std::ssize(cells) < wanted.areas) {
    std::vector<std::pair<Length, Node>> shallows;
    for (const Point cell : cells) {
      for (const Point step : hexagon_neighbours) {
        if (const Point next = cell + step; can_join(cells, next)) {
          shallows.push_back({depth_of(next), {next.x, next.y}});
        }
      }
    }

    const auto [x, y] = std::ranges::min(shallows).second;
    cells.push_back({x, y});
    if (wanted.in_twins) {
      cells.push_back({-x, -y});
    }
  }
  return cells;
}

// The cells' outlines, which share their points.
struct Mesh {
  std::map<Node, Point> points;
  std::vector<std::vector<Node>> outlines;

  // For a point on the coast, the next one clockwise, and the cell that lies between them.
  std::map<Node, std::pair<Node, int>> coast;
};

Mesh mesh_of(Luck& luck, const Points& cells, const Stance& lattice, int lines) {
  Mesh mesh;
  const auto corner_at = [&](Point corner) {
    const Point shaken = luck.near(laid_out(lattice, corner), hexagon_size / 4);
    return mesh.points.try_emplace({corner.x * lines, corner.y * lines}, shaken).first->second;
  };

  for (const Point cell : cells) {
    std::vector<Node>& outline = mesh.outlines.emplace_back();
    for (std::size_t side = 0; side < 6; ++side) {
      const Point from = cell + hexagon_corners.at(side);
      const Point to = cell + hexagon_corners.at((side + 1) % 6);
      const terrain::Segment border{corner_at(from), corner_at(to)};
      const auto node_at = [&](int part) {
        return Node{from.x * (lines - part) + to.x * part, from.y * (lines - part) + to.y * part};
      };

      for (int part = 0; part < lines; ++part) {
        const Point bent = luck.near(part_way(border.from, border.to, part, lines), hexagon_size / 6 / lines);
        mesh.points.try_emplace(node_at(part), bent);
        outline.push_back(node_at(part));
        if (index_among(cells, cell + hexagon_neighbours.at(side)) < 0) {
          mesh.coast[node_at(part)] = {node_at(part + 1), index_among(cells, cell)};
        }
      }
    }
  }
  return mesh;
}

// Takes the hexagons' points off the coast, and then roughens it a little.
void weather_coast(Luck& luck, Mesh& mesh, int lines) {
  for (int pass = 0; pass < lines * lines / 2; ++pass) {
    const std::map<Node, Point> before = mesh.points;
    for (const auto& [node, onward] : mesh.coast) {
      const Node next = onward.first;
      const Point between = part_way(before.at(node), before.at(mesh.coast.at(next).first), 1, 2);
      mesh.points[next] = part_way(before.at(next), between, 1, 2);
    }
  }
  for (const auto& on_coast : mesh.coast) {
    Point& point = mesh.points[on_coast.first];
    point = luck.near(point, hexagon_size / 5 / lines);
  }
}

void fit_to_table(Mesh& mesh, Point size, Length sea) {
  terrain::Box box = terrain::Box::around(Point{});
  for (const auto& each : mesh.points) {
    box = box.joined(terrain::Box::around(each.second));
  }

  const Point span = box.most - box.least;
  for (auto& each : mesh.points) {
    const Point from_corner = each.second - box.least;
    each.second = {sea + from_corner.x * (size.x - 2 * sea) / span.x,
                   sea + from_corner.y * (size.y - 2 * sea) / span.y};
  }
}

}  // namespace

std::vector<int> raise_land(Luck& luck, const LandWanted& wanted, wire::Table& table) {
  const Stance lattice = Stance{}.turned(luck.between(0, 59));
  const Points cells = grow_cells(luck, wanted, lattice);
  Mesh mesh = mesh_of(luck, cells, lattice, wanted.lines_in_border);
  weather_coast(luck, mesh, wanted.lines_in_border);
  fit_to_table(mesh, wanted.size, wanted.in_twins ? 2 * inch : 350);

  table.set_width(wanted.size.x);
  table.set_depth(wanted.size.y);
  table.set_ground("sea");
  for (std::size_t index = 0; index < cells.size(); ++index) {
    Points outline;
    for (const Node& node : mesh.outlines[index]) {
      outline.push_back(mesh.points.at(node));
    }

    wire::Area& area = *table.add_areas();
    area.set_id(index + 1);
    *area.mutable_outline() = tidy_outline(outline);
    *area.mutable_centre() = tidy_point(middle_of(outline));
    for (std::size_t other = 0; other < cells.size(); ++other) {
      if (std::ranges::count(hexagon_neighbours, cells[other] - cells[index]) > 0) {
        area.add_neighbours(other + 1);
      }
    }
  }

  std::vector<int> coast;
  Node node = mesh.coast.begin()->first;
  for (std::size_t walked = 0; walked < mesh.coast.size(); ++walked) {
    const auto [next, cell] = mesh.coast.at(node);
    if (std::ranges::count(coast, cell) == 0) {
      coast.push_back(cell);
    }
    node = next;
  }
  return coast;
}

std::vector<int> steps_from(const wire::Table& table, const std::vector<int>& starts) {
  std::vector<int> steps(table.areas_size(), -1);
  for (const int start : starts) {
    steps[start] = 0;
  }

  std::vector<int> queue = starts;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::uint32_t id : table.areas(queue[next]).neighbours()) {
      if (steps[id - 1] < 0) {
        steps[id - 1] = steps[queue[next]] + 1;
        queue.push_back(static_cast<int>(id) - 1);
      }
    }
  }
  return steps;
}

void lay_roads(Luck& luck, const std::vector<int>& towns, wire::Table& table) {
  // A road keeps a little south of where the pieces stand.
  const auto stop_in = [&](int index) { return from_wire(table.areas(index).centre()) + Point{30, 70}; };

  std::vector<int> served{towns.front()};
  for (const int town : towns) {
    const std::vector<int> steps = steps_from(table, served);
    Points line{stop_in(town)};

    for (int here = town; steps[here] > 0;) {
      served.push_back(here);
      std::vector<int> nearer;
      for (const std::uint32_t id : table.areas(here).neighbours()) {
        if (steps[id - 1] < steps[here]) {
          nearer.push_back(static_cast<int>(id) - 1);
        }
      }
      here = luck.pick(nearer);
      const Point halfway = part_way(line.back(), stop_in(here), 1, 2);
      line.push_back(luck.near(halfway, distance(halfway, stop_in(here)) / 4));
      line.push_back(stop_in(here));
    }

    if (line.size() > 1) {
      *table.add_features() = road_along(line, 55);
    }
  }
}

void paint_and_name(Luck& luck, const std::string& paint, Names& unused, wire::Area& area) {
  const std::map<std::string, Names> endings{
      {"beach", {"Beach", "Sands", "Strand"}}, {"coast", {"Point", "Head", "Cliffs", "Rocks", "Bay"}},
      {"woods", {"Wood", "Forest", "Copse"}},  {"hill", {"Hill", "Ridge", "Moor", "Crag"}},
      {"fields", {"Farm", "Acre", "Meadow"}},  {"village", {"Cross", "Market", "Green", "Mill"}},
      {"desert", {"Flats", "Waste", "Dunes"}}, {"", {"Heath", "Vale", "Common", "Marsh", "Down"}}};

  if (!paint.empty()) {
    area.add_roles(paint);
  }
  const std::string namesake = luck.take(unused);
  const std::string kind = paint.empty() && area.roles_size() > 0 && area.roles(0) != "hq" ? area.roles(0) : paint;
  area.set_name(fmt::format("{} {}", namesake, luck.pick(endings.at(kind))));
}

}  // namespace sandtable::scenarios::surprises
