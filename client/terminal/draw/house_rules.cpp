#include "client/terminal/draw/house_rules.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

std::string spelt(const wire::HouseRule& rule, const std::string& value) {
  if (rule.kind() == wire::HOUSE_RULE_KIND_FLAG) {
    return value == "true" ? "yes" : "no";
  }
  return rule.kind() == wire::HOUSE_RULE_KIND_INCHES ? value + " in" : value;
}

Line house_rule_line(const wire::HouseRule& rule) {
  const std::string_view source = rule.scenario_value() == rule.book_value() ? "book" : "scenario";
  return Line(fmt::format("  {} / ", rule.heading()), Style::faint)
      .add(rule.label() + ": ")
      .add(spelt(rule, rule.value()), Style::strong)
      .add(fmt::format(" ({}: {})", source, spelt(rule, rule.scenario_value())));
}

}  // namespace

Lines draw_house_rules(std::span<const wire::HouseRule> departures) {
  Lines lines;
  std::vector<std::string> scenarios_own;
  for (const wire::HouseRule& rule : departures) {
    if (rule.value() != rule.scenario_value()) {
      lines.push_back(house_rule_line(rule));
    } else {
      scenarios_own.push_back(fmt::format("{}, {}", rule.label(), spelt(rule, rule.value())));
    }
  }

  if (!lines.empty()) {
    lines.insert(lines.begin(), Line(counted(static_cast<int>(lines.size()), "house rule") + ":", Style::warning));
  }
  if (!scenarios_own.empty()) {
    lines.emplace_back(fmt::format("The scenario itself sets: {}.", fmt::join(scenarios_own, "; ")), Style::faint);
  }
  return lines;
}

}  // namespace sandtable::terminal
