#include "rules/terrain/routes.hpp"

#include "rules/terrain/tracing.hpp"
#include "rules/terrain/waypoints.hpp"

namespace sandtable::terrain {
namespace {

// A point of the search, with the cheapest way to it that is known so far.
struct Stop {
  Point at;

  // No way on from here to the goal costs less.
  Length least_to_go = 0;

  std::optional<Length> cost;
  int crossings = 0;
  std::size_t previous = 0;
  bool is_settled = false;
};

// A* over straight legs between any two stops. The first stop is the start.
class RouteSearch {
 public:
  RouteSearch(const Going& going, Length budget) : going_(going), budget_(budget) {
    stops_.push_back({.at = going.start(), .cost = 0});
  }

  void add_stop(Point at, Length least_to_go) { stops_.push_back({at, least_to_go}); }

  // Settles every stop that the budget reaches.
  std::vector<Stop> settle_all() {
    while (const std::optional<std::size_t> next = most_promising()) {
      settle(*next);
    }
    std::erase_if(stops_, [](const Stop& stop) { return !stop.is_settled; });
    return std::move(stops_);
  }

  std::optional<Route> route_to(Point goal) {
    add_stop(goal, 0);
    while (const std::optional<std::size_t> next = most_promising()) {
      if (*next == stops_.size() - 1) {
        return retrace(*next);
      }
      settle(*next);
      budget_ = stops_.back().cost.value_or(budget_);
    }
    return std::nullopt;
  }

 private:
  std::optional<std::size_t> most_promising() const {
    std::optional<std::size_t> best;
    Length least = budget_ + 1;
    for (std::size_t index = 0; index < stops_.size(); ++index) {
      const Stop& stop = stops_[index];
      if (!stop.is_settled && stop.cost && *stop.cost + stop.least_to_go < least) {
        best = index;
        least = *stop.cost + stop.least_to_go;
      }
    }
    return best;
  }

  void settle(std::size_t index) {
    Stop& from = stops_[index];
    from.is_settled = true;
    const Length spent = from.cost.value_or(0);

    for (Stop& to : stops_) {
      // The most that the leg may cost and still be of use. A leg costs at least its length, which is quicker to try.
      const Length most = (to.cost ? *to.cost - 1 : budget_ - to.least_to_go) - spent;
      if (to.is_settled || most < 0 || !within(from.at, to.at, most)) {
        continue;
      }
      if (const std::optional<Leg> leg = going_.leg({from.at, to.at}); leg && leg->cost <= most) {
        to.cost = spent + leg->cost;
        to.crossings = from.crossings + leg->crossings;
        to.previous = index;
      }
    }
  }

  Route retrace(std::size_t last) const {
    Route route{.cost = stops_[last].cost.value_or(0), .crossings = stops_[last].crossings};
    for (std::size_t index = last; index != 0; index = stops_[index].previous) {
      route.points.push_back(stops_[index].at);
    }
    route.points.push_back(going_.start());
    std::reverse(route.points.begin(), route.points.end());
    return route;
  }

  const Going& going_;
  Length budget_;
  std::vector<Stop> stops_;
};

Route straight_route(const Segment& line, const Leg& leg) {
  return {{line.from, line.to}, leg.cost, leg.crossings};
}

// Neighbouring points are asked about in turn, so the stop that serves one is moved to the front for the next.
bool is_one_leg_from(std::vector<Stop>& stops, Point to, const Going& going) {
  const auto serving = std::ranges::find_if(stops, [&](const Stop& stop) {
    const Length left = going.allowance() - stop.cost.value_or(0);
    if (!within(stop.at, to, left)) {
      return false;
    }
    const std::optional<Leg> leg = going.leg({stop.at, to});
    return leg && leg->cost <= left;
  });
  if (serving == stops.end()) {
    return false;
  }

  std::rotate(stops.begin(), serving, serving + 1);
  return true;
}

// Points on the rims of whatever may leave a small hole or island in a reach.
std::vector<Point> likely_rims(const Going& going, const std::vector<Stop>& stops, Length radius) {
  std::vector<Point> rims;
  std::ranges::transform(stops, std::back_inserter(rims), &Stop::at);

  going.landscape().edges().each(Vicinity(going.start(), radius), [&](const Edge& edge) {
    if (going.toll(edge)) {
      rims.push_back(point_at(edge.line, nearest_share(edge.line, going.start())));
      rims.push_back(point_at(edge.line, whole_way / 2));
    }
  });

  for (const std::vector<Base>* bases : {&going.walker().friends, &going.walker().enemies}) {
    for (const Base& base : *bases) {
      rims.push_back(base.at + Point{going.circle_of(base).radius, 0});
    }
  }
  return rims;
}

}  // namespace

std::optional<Route> cheapest_route(const Going& going, Point to) {
  if (going.why_not_stand(to) || !within(going.start(), to, going.allowance())) {
    return std::nullopt;
  }

  const Segment line{going.start(), to};
  const std::optional<Leg> straight = going.leg(line);
  if (straight && straight->cost == distance_rounded_up(line.from, line.to)) {
    return straight_route(line, *straight);
  }

  const Length budget = straight ? std::min(straight->cost, going.allowance()) : going.allowance();
  RouteSearch search(going, budget);
  for (const Point waypoint : waypoints(going)) {
    const Length least_to_go = distance(waypoint, to);
    if (least_to_go <= budget && within(going.start(), waypoint, budget - least_to_go)) {
      search.add_stop(waypoint, least_to_go);
    }
  }
  return search.route_to(to);
}

std::optional<Route> clambering_route(const Going& going, Point to) {
  if (!going.landscape().is_on_table(to) || !within(going.start(), to, going.clambering_distance())) {
    return std::nullopt;
  }

  const Segment line{going.start(), to};
  const bool crosses_what_it_touches = going.landscape().edges().any(Vicinity(line), [&](const Edge& edge) {
    return going.toll(edge).value_or(Going::impassable) != Going::impassable && going.is_touching(edge) &&
           touches(line, edge.line);
  });
  if (!crosses_what_it_touches || going.why_not_stand(to)) {
    return std::nullopt;
  }

  const std::optional<Leg> leg = going.leg(line);
  if (!leg || leg->crossings != 1) {
    return std::nullopt;
  }
  return straight_route(line, *leg);
}

wire::Region reach_of(const Going& going, bool with_clambering) {
  RouteSearch search(going, going.allowance());
  for (const Point waypoint : waypoints(going)) {
    search.add_stop(waypoint, 0);
  }
  std::vector<Stop> stops = search.settle_all();

  const auto is_reached = [&](Point at) {
    return (within(going.start(), at, going.allowance()) && !going.why_not_stand(at) &&
            is_one_leg_from(stops, at, going)) ||
           (with_clambering && clambering_route(going, at));
  };

  // Fine enough to show the strip along a wall where nobody may stop.
  const Length radius = std::max(going.allowance(), with_clambering ? going.clambering_distance() : 0);
  const Length mesh = std::max(16, radius / 100);
  return trace_region(is_reached, Box::around(going.start()).grown(radius), mesh, likely_rims(going, stops, radius));
}

}  // namespace sandtable::terrain
