// Written here rather than by protobuf, which quotes 64-bit numbers and puts a Struct's keys in a new order each run.
#include <fmt/format.h>

#include <cmath>

#include "common/text.hpp"
#include "lab/figures.hpp"
#include "lab/writers.hpp"

namespace sandtable::lab {
namespace {

// Each value is JSON already.
using Members = std::vector<std::pair<std::string_view, std::string>>;

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : printable(text)) {
    if (character == '"' || character == '\\') {
      quoted += '\\';
    }
    quoted += character;
  }
  return quoted + '"';
}

std::string json_number(double number) {
  return fmt::format("{}", std::round(number * 10'000) / 10'000);
}

std::string json_list(const std::vector<std::string>& items) {
  return fmt::format("[{}]", fmt::join(items, ","));
}

std::string json_object(const Members& members) {
  std::vector<std::string> items;
  for (const auto& [key, value] : members) {
    items.push_back(fmt::format("{}:{}", json_string(key), value));
  }
  return fmt::format("{{{}}}", fmt::join(items, ","));
}

Members operator+(Members members, const Members& more) {
  members.insert(members.end(), more.begin(), more.end());
  return members;
}

Members wins_members(const std::string& name, const wire::Share& wins) {
  return {{"name", json_string(name)},
          {"wins", std::to_string(wins.games())},
          {"share", json_number(wins.share())},
          {"interval", json_list({json_number(wins.least()), json_number(wins.most())})}};
}

std::string sides_json(const wire::LabReport& report, const Tally& tally) {
  std::vector<std::string> sides;
  for (const wire::LabSide& side : report.sides()) {
    const SideTally& fared = tally.sides.at(sides.size());
    const Members rest{{"percent_lost", json_number(side.percent_lost())},
                       {"strength_lost", json_number(ratio(fared.strength_lost, tally.games))},
                       {"points", json_number(ratio(fared.points, tally.games))}};
    sides.push_back(json_object(wins_members(side.name(), side.wins()) + rest));
  }
  return json_list(sides);
}

std::string bots_json(const Study& study, const Tally& tally) {
  std::vector<std::string> bots;
  bots.reserve(study.bots.size());
  for (const std::string& bot : study.bots) {
    bots.push_back(json_object(wins_members(bot, share_of(tally.wins_of_bot.at(bots.size()), tally.games))));
  }
  return json_list(bots);
}

std::string weapons_json(const wire::LabReport& report) {
  std::vector<std::string> weapons;
  for (const wire::LabWeapon& weapon : report.weapons()) {
    weapons.push_back(json_object({{"name", json_string(weapon.name())},
                                   {"attacks", json_number(weapon.attacks())},
                                   {"hits", json_number(weapon.hits())},
                                   {"damage", json_number(weapon.damage())},
                                   {"kills", json_number(weapon.kills())}}));
  }
  return json_list(weapons);
}

// A seed is a string, since many readers of JSON would round it.
std::string failures_json(const Study& study, const Tally& tally) {
  std::vector<std::string> failures;
  failures.reserve(tally.failures.size());
  for (const Failure& failure : tally.failures) {
    failures.push_back(json_object({{"game", std::to_string(failure.game + 1)},
                                    {"seed", json_string(std::to_string(study.seed_of(failure.game)))},
                                    {"cause", json_string(failure.cause)}}));
  }
  return json_list(failures);
}

Members count_members(const Tally& tally) {
  return {{"games", std::to_string(tally.games)},
          {"wins", json_list({std::to_string(tally.sides[0].wins), std::to_string(tally.sides[1].wins)})},
          {"draws", std::to_string(tally.draws)},
          {"orders", std::to_string(tally.orders)},
          {"failed", std::to_string(tally.failed)}};
}

Members figure_members(const Study& study, const Tally& tally) {
  const wire::LabReport report = report_of(study, tally);
  return {{"verdict", json_string(report.verdict())},
          {"sides", sides_json(report, tally)},
          {"bots", bots_json(study, tally)},
          {"turns", json_number(report.turns())},
          {"melees", json_number(ratio(tally.melees, tally.games))},
          {"battles", json_number(ratio(tally.battles, tally.games))},
          {"hits_for_a_kill", json_number(report.hits_for_a_kill())},
          {"weapons", weapons_json(report)},
          {"damage_unit", json_string(tally.damage_unit)},
          {"strength_unit", json_string(tally.strength_unit)},
          {"failures", failures_json(study, tally)}};
}

// The counts are then of all the variants together.
Members comparison_members(const Study& study, const Findings& findings) {
  Tally total;
  std::vector<std::string> variants;
  for (const Tally& tally : findings.tallies) {
    const Members label{{"label", json_string(study.variants.at(variants.size()).label)}};
    variants.push_back(json_object(label + count_members(tally) + figure_members(study, tally)));
    total.add(tally);
  }
  return count_members(total) + Members{{"varied", json_string(study.varied)}, {"variants", json_list(variants)}};
}

}  // namespace

std::string write_json(const Study& study, const Findings& findings) {
  const Members opening{{"scenario", json_string(study.scenario.name())},
                        {"seed", json_string(std::to_string(study.seed))},
                        {"note", json_string(bots_caveat)}};
  const Members closing{{"stopped", findings.stopped ? "true" : "false"}, {"seconds", json_number(findings.seconds)}};

  const Tally& first = findings.tallies.front();
  const Members body =
      study.varied.empty() ? count_members(first) + figure_members(study, first) : comparison_members(study, findings);
  return json_object(opening + body + closing) + "\n";
}

}  // namespace sandtable::lab
