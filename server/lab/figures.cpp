#include "lab/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "rules/core/audience.hpp"

namespace sandtable::lab {
namespace {

// It claims no more than the interval bears out.
std::string verdict_on(const Study& study, const Tally& tally) {
  if (share_of(tally.draws, tally.games).least() > 0.5) {
    return "Indecisive: most games are drawn.";
  }

  const rules::Side leader = tally.sides[1].wins > tally.sides[0].wins ? 1 : 0;
  const std::string& name = study.side_name(leader);
  const wire::Share lead = share_of(tally.sides[leader].wins, tally.games - tally.draws);
  const double most_fair_share = 1 - least_fair_share;

  if (lead.least() > most_fair_share) {
    return fmt::format("One-sided: {} wins far more often.", name);
  }
  if (lead.most() <= most_fair_share) {
    return lead.least() > 0.5 ? fmt::format("Fair enough, with a slight edge to {}.", name)
                              : "Fair: each side wins about as often as the other.";
  }
  return lead.least() > 0.5 ? fmt::format("{} has the edge.", name) : "Too few games to tell.";
}

double average_turns(const Tally& tally) {
  Count turns = 0;
  for (const auto& [length, games] : tally.games_by_turns) {
    turns += length * games;
  }
  return ratio(turns, tally.games);
}

// The most damaging come first.
void add_weapons(wire::LabReport& report, const Tally& tally) {
  for (const auto& [name, counted] : tally.weapons) {
    wire::LabWeapon& weapon = *report.add_weapons();
    weapon.set_name(name);
    weapon.set_attacks(ratio(counted.attacks, tally.games));
    weapon.set_hits(ratio(counted.hits, tally.games));
    weapon.set_damage(ratio(counted.damage, tally.games));
    weapon.set_kills(ratio(counted.kills, tally.games));
  }
  std::stable_sort(report.mutable_weapons()->begin(), report.mutable_weapons()->end(),
                   [](const auto& one, const auto& other) { return one.damage() > other.damage(); });
}

}  // namespace

double ratio(Count count, Count out_of) {
  return out_of == 0 ? 0 : static_cast<double>(count) / static_cast<double>(out_of);
}

wire::Share share_of(Count count, Count games) {
  constexpr double z = 1.959964;
  const auto n = static_cast<double>(games);
  const double share = ratio(count, games);

  const double centre = (n * share + z * z / 2) / (n + z * z);
  const double reach = z * std::sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z);

  wire::Share shown;
  shown.set_games(static_cast<std::uint32_t>(count));
  shown.set_share(share);
  shown.set_least(count == 0 ? 0 : centre - reach);
  shown.set_most(count == games ? 1 : centre + reach);
  return shown;
}

wire::LabReport report_of(const Study& study, const Tally& tally) {
  wire::LabReport report;
  report.set_games(static_cast<std::uint32_t>(tally.games));
  report.set_games_wanted(study.games);
  report.set_verdict(study.is_even() ? verdict_on(study, tally) : "");

  for (const rules::Side side : rules::both_sides) {
    const SideTally& fared = tally.sides[side];
    wire::LabSide& shown = *report.add_sides();
    shown.set_name(study.side_name(side));
    *shown.mutable_wins() = share_of(fared.wins, tally.games);
    shown.set_percent_lost(100 * ratio(fared.strength_lost, fared.strength_at_start));
  }

  *report.mutable_draws() = share_of(tally.draws, tally.games);
  report.set_turns(average_turns(tally));
  report.set_hits_for_a_kill(ratio(tally.hits_on_killed, tally.killed));
  report.set_unit(tally.damage_unit);
  add_weapons(report, tally);
  return report;
}

}  // namespace sandtable::lab
