#include "scenarios/surprise_site.hpp"

#include <algorithm>

namespace sandtable::scenarios::surprises {
namespace {

constexpr Length gap_between_plots = 60;
constexpr int tries_for_plot = 60;

bool are_apart(const Points& one, const Points& other) {
  if (!terrain::Box::around(one).grown(gap_between_plots).overlaps(terrain::Box::around(other))) {
    return true;
  }
  if (terrain::encloses(one, other.front()) || terrain::encloses(other, one.front())) {
    return false;
  }

  for (std::size_t first = 0; first < one.size(); ++first) {
    for (std::size_t second = 0; second < other.size(); ++second) {
      if (terrain::is_nearer(terrain::edge_of(one, first), terrain::edge_of(other, second), gap_between_plots)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

Points Site::opposite(Points points) const {
  for (Point& point : points) {
    point = opposite(point);
  }
  return points;
}

Points Site::kept_on_table(Points points) const {
  for (Point& point : points) {
    point = {std::clamp(point.x, 0, table_->width()), std::clamp(point.y, 0, table_->depth())};
  }
  return points;
}

void Site::reserve(const Points& outline) {
  reserved_.push_back(outline);
}

void Site::add(Plot plot, const std::string& name) {
  if (!name.empty()) {
    plot.features.front().set_name(name);
  }
  for (wire::Feature& feature : plot.features) {
    *table_->add_features() = std::move(feature);
  }
  reserve(plot.bounds);
}

void Site::add_road(const Points& line, Length width) {
  *table_->add_features() = road_along(line, width);
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Point from = line[index - 1];
    const Point to = line[index];
    reserve(oblong({part_way(from, to, 1, 2), to - from}, distance(from, to) / 2, width / 2));
  }
}

void Site::add_objective(const std::string& name, int points, const Points& outline) {
  wire::Objective& objective = *table_->add_objectives();
  objective.set_name(name);
  objective.set_points(points);
  *objective.mutable_outline() = tidy_outline(kept_on_table(outline));
}

void Site::sow(const Sowing& sowing) {
  sow_near(centre(), centre().x, sowing);
}

void Site::sow_near(Point point, Length reach, const Sowing& sowing) {
  const Length north_and_south = std::min(reach, centre().y);
  Names no_names;

  int pairs = 0;
  for (int tried = 0; tried < sowing.pairs * tries_for_plot && pairs < sowing.pairs; ++tried) {
    const Point at = point + Point{luck_->either_way(reach), luck_->either_way(north_and_south)};
    const int quarter = luck_->between(0, 3);
    const Stance stance = Stance{at}.turned(90 * quarter + luck_->either_way(12));
    pairs += add_pair(sowing, stance, reach / 16, no_names) ? 1 : 0;
  }
}

void Site::line_road(const Points& road, Length set_back, const Sowing& sowing, Names names) {
  constexpr int stops_in_stretch = 5;

  int pairs = 0;
  for (std::size_t index = road.size() / 2; index > 0; --index) {
    for (int stop = 0; stop < 2 * stops_in_stretch && pairs < sowing.pairs; ++stop) {
      const Stance on_road{part_way(road[index], road[index - 1], stop / 2, stops_in_stretch),
                           road[index - 1] - road[index]};
      const int hand = stop % 2 * 2 - 1;
      pairs += add_pair(sowing, on_road.moved(0, hand * set_back).turned(-90 * hand), 20, names) ? 1 : 0;
    }
  }
}

void Site::dress(const PlotMaker& make, Length size) {
  for (int tried = 0; tried < tries_for_plot; ++tried) {
    const Point at{luck_->between(0, table_->width()), luck_->between(size, size + 3 * inch)};
    const Stance stance{luck_->percent(50) ? at : opposite(at)};

    Plot plot = make(*luck_, stance.turned(luck_->either_way(15)), size);
    if (is_on_table(plot.bounds) && has_room(plot.bounds)) {
      add(std::move(plot));
      return;
    }
  }
}

void Site::wood_corners() {
  const auto quarter_round = [&](bool east, Length across, Length down) {
    Points outline{{0, 0}};
    for (int angle = 0; angle <= 90; angle += 15) {
      const int percent = luck_->between(92, 112);
      outline.push_back({swing(across * percent / 100, angle + 90), swing(down * percent / 100, angle)});
    }
    for (Point& point : outline) {
      point.x = east ? table_->width() - point.x : point.x;
    }
    return outline;
  };

  for (int tried = 0; tried < tries_for_plot; ++tried) {
    const bool east = luck_->percent(50);
    const Point size{luck_->between(8 * inch, table_->width() / 3), luck_->between(5 * inch, table_->depth() / 4)};
    const Points north = quarter_round(east, size.x, size.y);
    const Points south = opposite(quarter_round(east, size.x, size.y));

    if (has_room(north) && has_room(south)) {
      add({north, {feature_along(wire::TERRAIN_KIND_WOODS, north)}});
      add({south, {feature_along(wire::TERRAIN_KIND_WOODS, south)}});
      return;
    }
  }
}

bool Site::is_on_table(const Points& outline) const {
  const terrain::Box box = terrain::Box::around(outline).grown(gap_between_plots);
  return box.least.x >= 0 && box.least.y >= 0 && box.most.x <= table_->width() && box.most.y <= table_->depth();
}

bool Site::has_room(const Points& outline) const {
  return std::ranges::all_of(reserved_, [&](const Points& taken) { return are_apart(outline, taken); });
}

bool Site::add_pair(const Sowing& sowing, const Stance& stance, Length stray, Names& names) {
  const auto fits = [&](const Plot& plot) { return is_on_table(plot.bounds) && has_room(plot.bounds); };
  const Length size = luck_->between(sowing.least, sowing.most);

  Plot first = sowing.make(*luck_, stance, size);
  if (!fits(first)) {
    return false;
  }

  Stance across = opposite(stance);
  across.at = luck_->near(across.at, stray);
  Plot second = sowing.make(*luck_, across, size);
  if (!fits(second) || !are_apart(first.bounds, second.bounds)) {
    return false;
  }

  for (Plot* plot : {&first, &second}) {
    add(std::move(*plot), names.empty() ? std::string() : names.front());
    names.erase(names.begin(), names.begin() + (names.empty() ? 0 : 1));
  }
  return true;
}

}  // namespace sandtable::scenarios::surprises
