#include "lab/wording.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "lab/figures.hpp"

namespace sandtable::lab {
namespace {

std::string tenths(double number) {
  return fmt::format("{:.1f}", number);
}

std::string hits_for_a_kill_text(const wire::LabReport& report) {
  return report.hits_for_a_kill() > 0 ? tenths(report.hits_for_a_kill()) : "-";
}

std::string share_and_interval(const wire::Share& share) {
  return fmt::format("{} ({:.0f}-{:.0f})", share_text(share), 100 * share.least(), 100 * share.most());
}

std::string players_text(const Study& study) {
  const auto& [first, second] = study.bots;
  if (first == second) {
    return fmt::format("the {} bot on both sides", first);
  }
  if (study.both_sides) {
    return fmt::format("{} against {}, changing sides each game", first, second);
  }
  return fmt::format("{} as {} against {} as {}", first, study.side_name(0), second, study.side_name(1));
}

}  // namespace

std::string share_text(const wire::Share& share) {
  return tenths(100 * share.share()) + "%";
}

std::string interval_text(const wire::Share& share) {
  return fmt::format("{:.1f} to {:.1f}%", 100 * share.least(), 100 * share.most());
}

std::vector<std::string> describe_study(const Study& study, const Findings& findings) {
  const std::string each = study.varied.empty() ? "" : " for each " + study.varied;
  std::vector<std::string> lines{
      fmt::format("{}{}, from seed {}, with {}.", counted(study.games, "game"), each, study.seed, players_text(study))};

  if (!study.shared_rules.empty()) {
    lines.push_back(fmt::format("House rules: {}.", study.shared_rules));
  }
  if (findings.stopped) {
    Count played = 0;
    for (const Tally& tally : findings.tallies) {
      played += tally.games;
    }
    lines.push_back(fmt::format("It was stopped early. The figures are of the {} that had ended.", played));
  }
  return lines;
}

std::string variant_title(const Study& study, std::size_t variant) {
  return fmt::format("{} {}", study.varied, study.variants.at(variant).label);
}

Rows side_rows(const Study& study, const Tally& tally) {
  const wire::LabReport report = report_of(study, tally);
  const std::string points = tally.points_unit.empty() ? "Points" : capitalised(tally.points_unit);
  Rows rows{{"Side", "Wins", "Share", "95% interval", "Losses", points}};

  for (int side = 0; side < report.sides_size(); ++side) {
    const wire::LabSide& shown = report.sides(side);
    rows.push_back({shown.name(), std::to_string(shown.wins().games()), share_text(shown.wins()),
                    interval_text(shown.wins()), tenths(shown.percent_lost()) + "%",
                    tenths(ratio(tally.sides.at(side).points, tally.games))});
  }
  rows.push_back(
      {"Drawn", std::to_string(tally.draws), share_text(report.draws()), interval_text(report.draws()), "", ""});
  return rows;
}

Rows bot_rows(const Study& study, const Tally& tally) {
  Rows rows{{"Bot", "Wins", "Share", "95% interval"}};
  for (std::size_t bot = 0; bot < study.bots.size(); ++bot) {
    const wire::Share wins = share_of(tally.wins_of_bot[bot], tally.games);
    rows.push_back({study.bots[bot], std::to_string(wins.games()), share_text(wins), interval_text(wins)});
  }
  return rows;
}

Rows game_rows(const Study& study, const Tally& tally) {
  const wire::LabReport report = report_of(study, tally);
  Rows rows{{"In a game", "Average"},
            {"Turns", tenths(report.turns())},
            {"Orders", tenths(ratio(tally.orders, tally.games))}};

  if (tally.battles > 0) {
    rows.push_back({"Battles", tenths(ratio(tally.battles, tally.games))});
  } else {
    rows.push_back({"Melees", tenths(ratio(tally.melees, tally.games))});
    rows.push_back({"Hits for a kill", hits_for_a_kill_text(report)});
  }
  return rows;
}

Rows weapon_rows(const Study& study, const Tally& tally) {
  const wire::LabReport report = report_of(study, tally);
  Rows rows{{"Weapon, in a game", "Attacks", "Hits", "Hit rate", fmt::format("Damage ({})", report.unit()), "Kills"}};

  for (const wire::LabWeapon& weapon : report.weapons()) {
    rows.push_back({weapon.name(), tenths(weapon.attacks()), tenths(weapon.hits()),
                    fmt::format("{:.0f}%", 100 * weapon.hits() / weapon.attacks()), tenths(weapon.damage()),
                    fmt::format("{:.2f}", weapon.kills())});
  }
  return rows;
}

Rows comparison_rows(const Study& study, const Findings& findings) {
  const std::string& first = study.side_name(0);
  const std::string& second = study.side_name(1);
  Rows rows{{study.varied, first + " wins", second + " wins", "Drawn", first + " lost", second + " lost", "Turns",
             "Hits a kill"}};

  for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
    const wire::LabReport report = report_of(study, findings.tallies.at(variant));
    rows.push_back({study.variants[variant].label, share_and_interval(report.sides(0).wins()),
                    share_and_interval(report.sides(1).wins()), share_text(report.draws()),
                    tenths(report.sides(0).percent_lost()) + "%", tenths(report.sides(1).percent_lost()) + "%",
                    tenths(report.turns()), hits_for_a_kill_text(report)});
  }
  return rows;
}

std::vector<std::string> describe_failures(const Study& study, const Findings& findings) {
  std::vector<std::string> lines;
  for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
    const Tally& tally = findings.tallies.at(variant);
    if (tally.failed == 0) {
      continue;
    }

    const std::string where = study.varied.empty() ? "" : " under " + variant_title(study, variant);
    lines.push_back(fmt::format("Left out for want of a result: {}{}.", counted(tally.failed, "game"), where));

    for (const Failure& failure : tally.failures) {
      const int first = study.swaps_bots(failure.game) ? 1 : 0;
      lines.push_back(fmt::format("Game {} (--games 1 --seed {} --bots {},{}): {}", failure.game + 1,
                                  study.seed_of(failure.game), study.bots[first], study.bots[1 - first],
                                  failure.cause));
    }
  }
  return lines;
}

}  // namespace sandtable::lab
