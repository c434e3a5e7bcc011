#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "bots/field/stations.hpp"

namespace sandtable::bots::field {

// A station, and what it costs to get there.
struct Link {
  int station = 0;
  Length cost = 0;
};

// By station: the cost of the cheapest way to some goal.
using Distances = std::vector<Length>;

// Further than any way across a table, and safe to add to.
inline constexpr Length no_way = 1'000'000 * inch;

// The ways between the stations of a table, for men on foot or for vehicles.
class Ways {
 public:
  Ways(const skirmish::Battlefield& battlefield, bool on_foot);

  const Stations& stations() const { return stations_; }

  // How a piece at that point gets on to them: the station that it is at, or those that are a straight walk away.
  std::vector<Link> entries_from(Point point) const;

  // The same in a hurry: the nearest station, whatever lies between.
  std::optional<Link> nearest_to(Point point) const;

  std::span<const Link> links_of(int station) const { return links_[station]; }

  // The stations that cost no more than the budget, the cheapest first.
  std::vector<Link> within_reach(std::span<const Link> entries, Length budget) const;

  Distances distances_from(std::span<const Link> entries) const;
  const Distances& to_objective(int objective) const { return to_objectives_[objective]; }

 private:
  // The stations within a few moves of one. It is worked out when first asked for.
  struct Neighbourhood {
    std::once_flag is_known;
    std::vector<Link> stations;
  };

  std::vector<Link> spread_from(std::span<const Link> entries, Length budget) const;
  std::vector<Link> straight_walks(Point from, std::size_t most) const;
  void link_neighbours();

  const skirmish::Battlefield& battlefield_;
  bool on_foot_;
  Stations stations_;
  std::vector<std::vector<Link>> links_;
  std::vector<Distances> to_objectives_;
  mutable std::vector<Neighbourhood> neighbourhoods_;
};

inline bool is_at_station(std::span<const Link> entries) {
  return entries.size() == 1 && entries.front().cost == 0;
}

Length distance_by(std::span<const Link> entries, const Distances& distances);

}  // namespace sandtable::bots::field
