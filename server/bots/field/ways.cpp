#include "bots/field/ways.hpp"

#include <algorithm>
#include <queue>

namespace sandtable::bots::field {

Ways::Ways(const skirmish::Battlefield& battlefield, bool on_foot)
    : battlefield_(battlefield),
      on_foot_(on_foot),
      stations_(battlefield, on_foot),
      links_(stations_.count()),
      neighbourhoods_(stations_.count()) {
  link_neighbours();

  for (const wire::Objective& objective : battlefield.table().objectives()) {
    std::vector<Link> inside;
    for (int station = 0; station < stations_.count(); ++station) {
      if (terrain::contains(objective.outline(), stations_[station].at)) {
        inside.push_back({station, 0});
      }
    }
    to_objectives_.push_back(distances_from(inside));
  }
}

std::vector<Link> Ways::entries_from(Point point) const {
  constexpr std::size_t most_entries = 10;

  if (const std::optional<int> station = stations_.at(point)) {
    return {{*station, 0}};
  }
  return straight_walks(point, most_entries);
}

std::optional<Link> Ways::nearest_to(Point point) const {
  if (const std::optional<int> station = stations_.at(point)) {
    return Link{*station, 0};
  }

  for (const Length radius : {stations_.spacing(), 3 * stations_.spacing()}) {
    if (const std::vector<int> near = stations_.around(point, radius, 1); !near.empty()) {
      return Link{near.front(), distance(point, stations_[near.front()].at)};
    }
  }
  return std::nullopt;
}

std::vector<Link> Ways::within_reach(std::span<const Link> entries, Length budget) const {
  // Enough for any move in the rule books.
  constexpr Length size_of_neighbourhood = 14 * inch;
  if (!is_at_station(entries) || budget > size_of_neighbourhood) {
    return spread_from(entries, budget);
  }

  Neighbourhood& around = neighbourhoods_[entries.front().station];
  std::call_once(around.is_known, [&] { around.stations = spread_from(entries, size_of_neighbourhood); });
  return {around.stations.begin(), std::ranges::upper_bound(around.stations, budget, {}, &Link::cost)};
}

// Dijkstra's search.
std::vector<Link> Ways::spread_from(std::span<const Link> entries, Length budget) const {
  const auto is_dearer = [](Link a, Link b) { return std::pair(a.cost, a.station) > std::pair(b.cost, b.station); };
  std::priority_queue<Link, std::vector<Link>, decltype(is_dearer)> waiting(is_dearer);
  Distances cheapest(stations_.count(), budget + 1);

  const auto arrive = [&](int station, Length cost) {
    if (cost < cheapest[station]) {
      cheapest[station] = cost;
      waiting.push({station, cost});
    }
  };
  for (const Link entry : entries) {
    arrive(entry.station, entry.cost);
  }

  std::vector<Link> reached;
  while (!waiting.empty()) {
    const Link next = waiting.top();
    waiting.pop();
    if (next.cost == cheapest[next.station]) {
      reached.push_back(next);
      for (const Link link : links_[next.station]) {
        arrive(link.station, next.cost + link.cost);
      }
    }
  }
  return reached;
}

Distances Ways::distances_from(std::span<const Link> entries) const {
  Distances distances(stations_.count(), no_way);
  for (const Link reached : spread_from(entries, no_way)) {
    distances[reached.station] = reached.cost;
  }
  return distances;
}

std::vector<Link> Ways::straight_walks(Point from, std::size_t most) const {
  // As far as a knight's move on the grid, which keeps a way across open ground within 3% of a straight line.
  const Length radius = stations_.spacing() * 9 / 4;
  const terrain::Walker walker{.from = {from}, .on_foot = on_foot_};

  std::vector<Link> walks;
  for (const int station : stations_.around(from, radius, most)) {
    if (const std::optional<Length> cost = battlefield_.ground().straight_cost(walker, stations_[station].at)) {
      walks.push_back({station, *cost});
    }
  }
  return walks;
}

void Ways::link_neighbours() {
  constexpr std::size_t most_neighbours = 25;

  const auto link = [&](int from, Link to) {
    if (from != to.station && std::ranges::find(links_[from], to.station, &Link::station) == links_[from].end()) {
      links_[from].push_back(to);
    }
  };

  for (int station = 0; station < stations_.count(); ++station) {
    for (const Link walk : straight_walks(stations_[station].at, most_neighbours)) {
      link(station, walk);
      link(walk.station, {station, walk.cost});
    }
  }
}

Length distance_by(std::span<const Link> entries, const Distances& distances) {
  Length least = no_way;
  for (const Link entry : entries) {
    least = std::min(least, entry.cost + distances[entry.station]);
  }
  return least;
}

}  // namespace sandtable::bots::field
