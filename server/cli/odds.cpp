#include "cli/odds.hpp"

#include <fmt/format.h>

#include "cli/json.hpp"
#include "common/settings.hpp"
#include "rules/core/parts.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/rule_file.hpp"

namespace sandtable::cli {
namespace {

rules::Odds work_out_odds(const OddsOptions& options) {
  const rules::System& system = rules::find_system(options.system);
  const auto read_file = [&](const std::string& bytes) { return scenarios::read_rule_file(system, bytes); };

  state::Scenario no_scenario;
  no_scenario.set_system(std::string(system.name));
  const rules::HouseValues values = scenarios::house_values(
      no_scenario, options.preset, gather_settings(options.rules_file, read_file, options.rules));

  std::vector<std::pair<std::string, std::string>> pairs;
  for (const wire::Setting& key : parse_settings(options.keys, "odds")) {
    pairs.emplace_back(key.name(), key.value());
  }

  rules::OddsKeys keys(std::move(pairs));
  rules::Odds odds = system.odds(values, keys);
  keys.finish();
  return odds;
}

void print_odds_as_json(const rules::Odds& odds) {
  google::protobuf::Struct answer;
  auto& fields = *answer.mutable_fields();
  fields["chance"].set_number_value(odds.chance);
  fields["expected_loss"].set_number_value(odds.expected_loss);
  fields["loss_unit"].set_string_value(odds.loss_unit);

  auto& terms = *fields["terms"].mutable_list_value();
  for (const wire::Term& term : odds.preview.terms()) {
    auto& row = *terms.add_values()->mutable_struct_value()->mutable_fields();
    row["label"].set_string_value(term.label());
    row["value"].set_number_value(term.value());
  }

  auto& outcomes = *fields["outcomes"].mutable_list_value();
  for (const wire::Outcome& outcome : odds.preview.outcomes()) {
    auto& row = *outcomes.add_values()->mutable_struct_value()->mutable_fields();
    row["label"].set_string_value(outcome.label());
    row["percent"].set_number_value(100.0 * outcome.ways() / odds.preview.out_of());
  }
  print_json(answer);
}

void print_odds_as_text(const rules::Odds& odds) {
  const wire::Preview& preview = odds.preview;
  const auto print_row = [](const std::string& label, const std::string& figure) {
    fmt::print("{:<40} {:>7}\n", label, figure);
  };

  for (const wire::Term& term : preview.terms()) {
    print_row(term.label(), term.modifier() ? fmt::format("{:+}", term.value()) : std::to_string(term.value()));
  }
  print_row(preview.total_label(), preview.total());

  fmt::print("\n");
  for (const wire::Outcome& outcome : preview.outcomes()) {
    print_row(outcome.label(), rules::percent_text(outcome.ways(), preview.out_of()));
  }

  fmt::print("\nExpected loss: {:.2f} {}\n", odds.expected_loss, odds.loss_unit);
  for (const std::string& note : preview.notes()) {
    fmt::print("{}\n", note);
  }
}

}  // namespace

void print_odds(const OddsOptions& options) {
  const rules::Odds odds = work_out_odds(options);
  if (options.json) {
    print_odds_as_json(odds);
  } else {
    print_odds_as_text(odds);
  }
}

}  // namespace sandtable::cli
