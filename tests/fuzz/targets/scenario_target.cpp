#include "common/length.hpp"
#include "common/refusal.hpp"
#include "fuzz/targets/parser.hpp"
#include "fuzz/targets/playing.hpp"
#include "rules/systems.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/roster.hpp"
#include "scenarios/rule_file.hpp"
#include "scenarios/scenario_file.hpp"
#include "wire/library.pb.h"

namespace sandtable::fuzz {
namespace {

Inputs scenario_files() {
  Inputs files = project_files("scenarios", ".toml");
  std::ranges::move(project_files("tests/rules/conformance/scenarios", ".toml"), std::back_inserter(files));
  return files;
}

void read_a_scenario_file(std::string_view input) {
  const wire::DraftReport report = scenarios::read_scenario_file(input);
  expect_sendable(report);
  expect(report.has_draft() || !report.problems().empty(), "a file that is not understood is told why");

  require(report.has_draft(), "The file was not understood.");
  try_draft(report.draft());
}

Inputs drafts_to_look_in() {
  Inputs drafts;
  for (const std::string& file : scenario_files()) {
    wire::LookInDraft look;
    *look.mutable_draft() = scenarios::read_scenario_file(file).draft();
    *look.mutable_from() = to_wire({300, 300});
    drafts.push_back(look.SerializeAsString());
  }
  return drafts;
}

// The editor may ask any of these of a draft that is far from finished.
void read_a_draft(std::string_view input) {
  wire::LookInDraft look;
  parse_input(input, look);
  try_draft(look.draft());

  const std::function<void()> uses[] = {
      [&] { scenarios::write_scenario_file(look.draft()); },
      [&] { scenarios::write_roster(look.draft()); },
      [&] { expect_sendable(scenarios::look_in_draft(look.draft(), look.from())); },
  };
  for (const std::function<void()>& use : uses) {
    try {
      use();
    } catch (const Refusal&) {
      continue;
    }
  }
}

// The first byte counts round the systems.
Inputs rule_files() {
  Inputs files;
  for (const rules::System* system : rules::all_systems()) {
    wire::RuleSet set;
    set.set_system(std::string(system->name));
    set.set_name("Club night");
    for (const wire::Setting& setting : rules::HouseValues(system->house_rules).settings()) {
      *set.add_settings() = setting;
    }
    files.push_back(static_cast<char>(files.size()) + scenarios::write_rule_file(*system, set));
  }
  return files;
}

void read_a_rule_file(std::string_view input) {
  require(!input.empty(), "There is no system.");
  const auto systems = rules::all_systems();
  const rules::System& system = *systems[static_cast<unsigned char>(input[0]) % systems.size()];

  const wire::RuleSet set = scenarios::read_rule_file(system, input.substr(1));
  expect_sendable(set);
  const wire::RuleSet again = scenarios::read_rule_file(system, scenarios::write_rule_file(system, set));
  expect(again.SerializeAsString() == set.SerializeAsString(), "house rules read back the same from their file");
}

}  // namespace

Target scenario_target() {
  return {"scenarios",
          {{"scenario_file", read_a_scenario_file, scenario_files, 100},
           {"draft", read_a_draft, drafts_to_look_in, 100, &wire::LookInDraft::default_instance()},
           {"rule_file", read_a_rule_file, rule_files, 200}}};
}

}  // namespace sandtable::fuzz
