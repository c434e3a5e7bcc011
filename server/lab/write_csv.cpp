#include <fmt/format.h>

#include <set>

#include "common/csv.hpp"
#include "lab/figures.hpp"
#include "lab/writers.hpp"

namespace sandtable::lab {
namespace {

// One line of cells, with the heading of each.
struct CsvRow {
  std::vector<std::string> headings;
  std::vector<std::string> cells;

  void text(const std::string& heading, std::string_view value) { add(heading, csv_cell(value)); }
  void count(const std::string& heading, Count value) { add(heading, std::to_string(value)); }
  void number(const std::string& heading, double value) { add(heading, fmt::format("{:.4f}", value)); }

  void wins(const std::string& whose, const wire::Share& share) {
    count(whose + "_wins", share.games());
    number(whose + "_share", share.share());
    number(whose + "_least", share.least());
    number(whose + "_most", share.most());
  }

  void add(const std::string& heading, std::string cell) {
    headings.push_back(csv_cell(heading));
    cells.push_back(std::move(cell));
  }
};

void add_players(CsvRow& row, const Study& study, const Tally& tally, const wire::LabReport& report) {
  for (int index = 0; index < report.sides_size(); ++index) {
    const std::string side = fmt::format("side{}", index + 1);
    row.text(side, report.sides(index).name());
    row.wins(side, report.sides(index).wins());
    row.number(side + "_percent_lost", report.sides(index).percent_lost());
  }
  for (std::size_t index = 0; index < study.bots.size(); ++index) {
    const std::string bot = fmt::format("bot{}", index + 1);
    row.text(bot, study.bots[index]);
    row.wins(bot, share_of(tally.wins_of_bot[index], tally.games));
  }
}

// Every row has a column for every weapon, whether or not its own games saw it used.
void add_weapon_columns(CsvRow& row, const Tally& tally, const std::set<std::string>& names) {
  for (const std::string& name : names) {
    const WeaponTally weapon = tally.weapons.contains(name) ? tally.weapons.at(name) : WeaponTally{};
    row.number(name + " attacks", ratio(weapon.attacks, tally.games));
    row.number(name + " hits", ratio(weapon.hits, tally.games));
    row.number(name + " damage", ratio(weapon.damage, tally.games));
    row.number(name + " kills", ratio(weapon.kills, tally.games));
  }
}

CsvRow csv_row(const Study& study, const Variant& variant, const Tally& tally, const std::set<std::string>& weapons) {
  const wire::LabReport report = report_of(study, tally);
  CsvRow row;

  row.text("scenario", study.scenario.name());
  if (!study.varied.empty()) {
    row.text(study.varied, variant.label);
  }
  row.count("games", tally.games);
  row.count("draws", tally.draws);
  row.count("orders", tally.orders);
  row.count("failed", tally.failed);
  add_players(row, study, tally, report);

  row.number("turns", report.turns());
  row.number("melees", ratio(tally.melees, tally.games));
  row.number("hits_for_a_kill", report.hits_for_a_kill());
  add_weapon_columns(row, tally, weapons);
  row.text("damage_unit", tally.damage_unit);
  row.text("note", bots_caveat);
  return row;
}

}  // namespace

std::string write_csv(const Study& study, const Findings& findings) {
  std::set<std::string> weapons;
  for (const Tally& tally : findings.tallies) {
    for (const auto& [name, weapon] : tally.weapons) {
      weapons.insert(name);
    }
  }

  std::string text;
  for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
    const CsvRow row = csv_row(study, study.variants[variant], findings.tallies.at(variant), weapons);
    if (variant == 0) {
      text += fmt::format("{}\r\n", fmt::join(row.headings, ","));
    }
    text += fmt::format("{}\r\n", fmt::join(row.cells, ","));
  }
  return text;
}

}  // namespace sandtable::lab
