#include "scenarios/walkways.hpp"

#include "common/limits.hpp"
#include "rules/terrain/going.hpp"

namespace sandtable::scenarios {
namespace {

using WalkRun = Walkways::Run;
using WalkRows = std::vector<std::vector<WalkRun>>;

Length step_between_rows(const terrain::Landscape& landscape) {
  constexpr Length finest = 4;
  return std::max(landscape.numbers().clearance, finest);
}

// The line must not be level.
Length easting_at(const terrain::Segment& line, Length y) {
  return line.from.x + static_cast<Length>(std::int64_t{line.direction().x} * (y - line.from.y) / line.direction().y);
}

template <typename Visit>
void each_row_between(Length north, Length south, Length step, int rows, const Visit& visit) {
  for (int row = (std::max(north, 0) + step - 1) / step; row < rows && row * step <= south; ++row) {
    visit(row, row * step);
  }
}

// The line is thickened to more than the step, so that no way can slip between two rows.
void bar_line(terrain::Segment line, Length step, WalkRows& rows) {
  const Length margin = step / 2 + 1;
  if (line.from.y > line.to.y) {
    std::swap(line.from, line.to);
  }

  const bool is_level = line.from.y == line.to.y;
  const auto bar = [&](int row, Length y) {
    const Length one = is_level ? line.from.x : easting_at(line, std::max(y - margin, line.from.y));
    const Length other = is_level ? line.to.x : easting_at(line, std::min(y + margin, line.to.y));
    rows[row].push_back({std::min(one, other) - margin, std::max(one, other) + margin});
  };
  each_row_between(line.from.y - margin, line.to.y + margin, step, static_cast<int>(rows.size()), bar);
}

// The runs inside a polygon, each with its row.
std::vector<std::pair<int, WalkRun>> runs_inside(const terrain::Polygon& polygon, Length step, int rows) {
  std::vector<std::pair<int, Length>> crossings;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const terrain::Segment edge = terrain::edge_of(polygon, index);
    each_row_between(std::min(edge.from.y, edge.to.y), std::max(edge.from.y, edge.to.y) - 1, step, rows,
                     [&](int row, Length y) { crossings.emplace_back(row, easting_at(edge, y)); });
  }
  std::sort(crossings.begin(), crossings.end());

  std::vector<std::pair<int, WalkRun>> runs;
  for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
    runs.emplace_back(crossings[index].first, WalkRun{crossings[index].second, crossings[index + 1].second});
  }
  return runs;
}

void bar_inside(const terrain::Polygon& polygon, Length step, WalkRows& rows) {
  for (const auto& [row, run] : runs_inside(polygon, step, static_cast<int>(rows.size()))) {
    rows[row].push_back(run);
  }
}

// What the runs leave of a row, in order.
std::vector<WalkRun> gaps_between(std::vector<WalkRun> runs, Length width) {
  std::ranges::sort(runs, {}, &WalkRun::west);
  runs.push_back({width + 1, width + 1});

  std::vector<WalkRun> gaps;
  Length west = 0;
  for (const WalkRun& run : runs) {
    if (west < run.west && west <= width) {
      gaps.push_back({west, std::min(run.west - 1, width)});
    }
    west = std::max(west, run.east + 1);
  }
  return gaps;
}

// For each row, the runs that a walker can be on. A road is a bridge over water, and over nothing else.
WalkRows open_rows(const terrain::Landscape& landscape, bool on_foot, Length step, int rows) {
  const terrain::Walker walker{.on_foot = on_foot};
  const terrain::Going going(landscape, walker);
  WalkRows barred(rows);
  WalkRows water(rows);
  WalkRows roads(rows);

  for (const terrain::Edge& edge : landscape.edges().items()) {
    if (going.toll(edge) == terrain::Going::impassable) {
      bar_line(edge.line, step, edge.kind == terrain::Kind::water ? water : barred);
    }
  }
  for (const terrain::Patch& patch : landscape.patches().items()) {
    if (patch.kind == terrain::Kind::obstacle || (patch.kind == terrain::Kind::building && !on_foot)) {
      bar_inside(patch.outline, step, barred);
    } else if (patch.kind == terrain::Kind::water || patch.kind == terrain::Kind::road) {
      bar_inside(patch.outline, step, patch.kind == terrain::Kind::water ? water : roads);
    }
  }

  const Length width = landscape.bounds().most.x;
  for (int row = 0; row < rows; ++row) {
    std::vector<WalkRun> dry = gaps_between(std::move(water[row]), width);
    dry.insert(dry.end(), roads[row].begin(), roads[row].end());

    const std::vector<WalkRun> wet = gaps_between(std::move(dry), width);
    barred[row].insert(barred[row].end(), wet.begin(), wet.end());
    barred[row] = gaps_between(std::move(barred[row]), width);
  }
  return barred;
}

terrain::Polygon polygon_in_range(const wire::Outline& outline) {
  terrain::Polygon polygon;
  for (const wire::Point& point : outline.points()) {
    polygon.push_back(terrain::brought_in_range(from_wire(point)));
  }
  return polygon;
}

}  // namespace

bool Walkways::can_be_worked_out(const wire::Table& table, const terrain::Landscape& landscape) {
  const Length step = step_between_rows(landscape);
  std::size_t crossings = 0;
  const auto count_line = [&](const terrain::Segment& line) { crossings += std::abs(line.direction().y) / step + 1; };
  const auto count_polygon = [&](const terrain::Polygon& polygon) {
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      count_line(terrain::edge_of(polygon, index));
    }
  };

  for (const terrain::Edge& edge : landscape.edges().items()) {
    count_line(edge.line);
  }
  for (const terrain::Patch& patch : landscape.patches().items()) {
    count_polygon(patch.outline);
  }
  for (const wire::Objective& objective : table.objectives()) {
    count_polygon(polygon_in_range(objective.outline()));
  }
  for (const wire::Zone& zone : table.zones()) {
    count_polygon(polygon_in_range(zone.outline()));
  }
  return crossings <= limits::walkway_crossings;
}

Walkways::Walkways(const terrain::Landscape& landscape, bool on_foot)
    : step_(step_between_rows(landscape)), rows_(landscape.bounds().most.y / step_ + 1) {
  for (const std::vector<Run>& row : open_rows(landscape, on_foot, step_, rows_)) {
    first_run_.push_back(static_cast<int>(runs_.size()));
    runs_.insert(runs_.end(), row.begin(), row.end());
  }
  first_run_.push_back(static_cast<int>(runs_.size()));

  for (int run = 0; run < first_run_.back(); ++run) {
    parts_.push_back(run);
  }
  for (int row = 1; row < rows_; ++row) {
    join_to_row_above(row);
  }
  for (int run = 0; run < first_run_.back(); ++run) {
    parts_[run] = part_of(run);
  }
}

// Until the constructor ends, each run only points to an earlier one of the same part.
int Walkways::part_of(int run) {
  while (parts_[run] != run) {
    parts_[run] = parts_[parts_[run]];
    run = parts_[run];
  }
  return run;
}

void Walkways::join_to_row_above(int row) {
  int above = first_run_[row - 1];
  int below = first_run_[row];
  while (above < first_run_[row] && below < first_run_[row + 1]) {
    if (runs_[above].west <= runs_[below].east && runs_[below].west <= runs_[above].east) {
      const int one = part_of(above);
      const int other = part_of(below);
      parts_[std::max(one, other)] = std::min(one, other);
    }
    ++(runs_[above].east < runs_[below].east ? above : below);
  }
}

void Walkways::add_parts_on(int row, Run run, Parts& parts) const {
  const auto last = runs_.begin() + first_run_[row + 1];
  auto open = std::ranges::lower_bound(runs_.begin() + first_run_[row], last, run.west, {}, &Run::east);
  for (; open != last && open->west <= run.east; ++open) {
    parts.insert(parts_[open - runs_.begin()]);
  }
}

Walkways::Parts Walkways::at(Point point) const {
  Parts parts;
  point = terrain::brought_in_range(point);
  each_row_between(point.y - step_ + 1, point.y + step_ - 1, step_, rows_, [&](int row, Length /*y*/) {
    add_parts_on(row, {point.x, point.x}, parts);
  });
  return parts;
}

Walkways::Parts Walkways::inside(const wire::Outline& outline) const {
  const auto runs = runs_inside(polygon_in_range(outline), step_, rows_);

  // It may be so small that it lies between two rows.
  if (runs.empty() && !outline.points().empty()) {
    return at(from_wire(outline.points(0)));
  }

  Parts parts;
  for (const auto& [row, run] : runs) {
    add_parts_on(row, run, parts);
  }
  return parts;
}

bool share_a_part(const Walkways::Parts& one, const Walkways::Parts& other) {
  return std::ranges::any_of(one, [&](int part) { return other.contains(part); });
}

}  // namespace sandtable::scenarios
