#include "bots/field/gambits.hpp"

namespace sandtable::bots::field {
namespace {

// An enemy who sees nothing there now may move to where he does. It is a share of a whole piece.
constexpr double risk_at_a_window = 0.01;

double threat_at(const Situation& situation, const Fighter& fighter, Point at) {
  return outlooks_at(situation, fighter, {at}).at(fighter.pose).threat;
}

// Of those nearest to the objective, the safest.
std::optional<int> best_station(const Situation& situation, const Fighter& fighter, const std::vector<Link>& reached,
                                int objective) {
  const Ways& ways = situation.survey().ways_for(*fighter.figure);
  const Distances& to_go = ways.to_objective(objective);
  const Length least = to_go[std::ranges::min(reached, {}, [&](Link link) { return to_go[link.station]; }).station];
  if (least > fighter.pace * fighter.moves_left()) {
    return std::nullopt;
  }

  std::optional<int> best;
  double least_risk = 0;
  for (const Link link : reached) {
    if (to_go[link.station] == least) {
      const Station& station = ways.stations()[link.station];
      const double risk =
          threat_at(situation, fighter, station.at) + (station.is_sheltered && station.building ? risk_at_a_window : 0);
      if (!best || risk < least_risk) {
        best = link.station;
        least_risk = risk;
      }
    }
  }
  return best;
}

}  // namespace

std::vector<Plan> gambits_for(const Situation& situation, const Fighter& fighter, const Go& go, bool would_wait) {
  if (!go.may_move || fighter.place.on_roof) {
    return {};
  }

  const Ways& ways = situation.survey().ways_for(*fighter.figure);
  std::vector<Link> reached = ways.within_reach(ways.entries_from(fighter.place.at), go.stride.reach());
  std::erase_if(reached, [&](Link link) { return situation.is_taken({ways.stations()[link.station].at}); });
  const bool is_safe = threat_at(situation, fighter, fighter.place.at) == 0;

  std::vector<Plan> gambits;
  for (int objective = 0; objective < situation.objectives() && !reached.empty(); ++objective) {
    if (would_wait && is_safe && situation.is_in(objective, fighter)) {
      continue;
    }
    if (const std::optional<int> station = best_station(situation, fighter, reached, objective)) {
      const bool arrives = ways.to_objective(objective)[*station] == 0;
      gambits.push_back(
          {Plan::Step::move, ways.stations()[*station].at, arrives ? state::POSE_PRONE : state::POSE_STANDING});
    }
  }
  return gambits;
}

}  // namespace sandtable::bots::field
