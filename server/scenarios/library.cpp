#include "scenarios/library.hpp"

#include "common/embedded_file.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/read_scenario.hpp"

namespace sandtable::embedded {
std::span<const EmbeddedFile> scenario_files();
std::span<const EmbeddedFile> table_files();
std::span<const EmbeddedFile> manual_pages();
}  // namespace sandtable::embedded

namespace sandtable::scenarios {
namespace {

std::string_view stem_of(const EmbeddedFile& file) {
  return file.name.substr(0, file.name.rfind('.'));
}

std::vector<state::Scenario> read_shipped(std::span<const EmbeddedFile> files) {
  std::vector<state::Scenario> scenarios;
  for (const EmbeddedFile& file : files) {
    scenarios.push_back(read_scenario(stem_of(file), file.bytes));
  }
  return scenarios;
}

std::string manual_page(std::string_view name) {
  for (const EmbeddedFile& file : embedded::manual_pages()) {
    if (stem_of(file) == name) {
      return std::string(file.bytes);
    }
  }
  throw std::logic_error(fmt::format("the manual has no page {}", name));
}

wire::Preset describe_preset(const rules::Preset& preset) {
  wire::Preset shown;
  shown.set_name(preset.name);
  shown.set_title(preset.title);
  shown.set_summary(preset.summary);
  for (const auto& [name, value] : preset.settings) {
    wire::Setting& setting = *shown.add_settings();
    setting.set_name(name);
    setting.set_value(value);
  }
  return shown;
}

rules::HouseValues scenario_values(const rules::System& system, const state::Scenario& scenario) {
  rules::HouseValues values(system.house_rules);
  for (const wire::Setting& setting : scenario.settings()) {
    values.set(setting.name(), setting.value());
  }
  return values;
}

std::vector<wire::HouseRule> describe_rules(const rules::System& system, const rules::HouseValues& values,
                                            const state::Scenario& scenario) {
  const std::vector<wire::Setting> usual = scenario_values(system, scenario).settings();

  std::vector<wire::HouseRule> described = values.describe();
  for (std::size_t index = 0; index < described.size(); ++index) {
    described[index].set_scenario_value(usual.at(index).value());
  }
  return described;
}

}  // namespace

std::span<const state::Scenario> shipped() {
  static const std::vector<state::Scenario> scenarios = read_shipped(embedded::scenario_files());
  return scenarios;
}

const state::Scenario& find_shipped(std::string_view name) {
  std::vector<std::string> names;
  for (const state::Scenario& scenario : shipped()) {
    if (scenario.name() == name) {
      return scenario;
    }
    names.push_back(scenario.name());
  }
  refuse("There is no scenario {}. {}", in_quotes(name), suggestion(name, names));
}

std::vector<std::string> table_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded::table_files()) {
    names.emplace_back(stem_of(file));
  }
  return names;
}

const state::Scenario& shipped_table(std::size_t index) {
  static const std::vector<state::Scenario> tables = read_shipped(embedded::table_files());
  return tables.at(index);
}

const state::Scenario* find_shipped_table(std::string_view name) {
  const std::span<const EmbeddedFile> files = embedded::table_files();
  const auto file = std::ranges::find(files, name, stem_of);
  return file == files.end() ? nullptr : &shipped_table(file - files.begin());
}

wire::ScenarioInfo describe(const state::Scenario& scenario) {
  const rules::System& system = rules::find_system(scenario.system());

  wire::ScenarioInfo info;
  info.set_name(scenario.name());
  info.set_title(scenario.title());
  info.set_system(scenario.system());
  info.set_system_title(std::string(system.title));
  info.set_summary(scenario.summary());
  info.set_briefing(scenario.briefing());
  info.set_has_secrets(has_secrets(scenario));

  for (const state::Force& force : scenario.sides()) {
    wire::SideInfo& side = *info.add_sides();
    side.set_name(force.name());
    side.set_force(counted(force.troopers_size(), system.piece, system.pieces));
  }
  return info;
}

rules::HouseValues house_values(const state::Scenario& scenario, std::string_view preset,
                                std::span<const wire::Setting> settings) {
  const rules::System& system = rules::find_system(scenario.system());
  rules::HouseValues values = scenario_values(system, scenario);

  values.set(rules::find_preset(system.presets, preset));
  for (const wire::Setting& setting : settings) {
    values.set(setting.name(), setting.value());
  }
  return values;
}

wire::RuleBook rule_book(const rules::System& system, const rules::HouseValues& values,
                         const state::Scenario& scenario) {
  wire::RuleBook book;
  book.set_system(std::string(system.name));
  book.set_title(std::string(system.title));

  for (const std::string_view page : system.manual) {
    book.add_pages(manual_page(page));
  }
  for (wire::HouseRule& rule : describe_rules(system, values, scenario)) {
    *book.add_house_rules() = std::move(rule);
  }
  for (const rules::Preset& preset : system.presets) {
    *book.add_presets() = describe_preset(preset);
  }
  return book;
}

google::protobuf::RepeatedPtrField<wire::HouseRule> departures(const rules::System& system,
                                                               const rules::HouseValues& values,
                                                               const state::Scenario& scenario) {
  google::protobuf::RepeatedPtrField<wire::HouseRule> found;
  for (wire::HouseRule& rule : describe_rules(system, values, scenario)) {
    if (rule.value() != rule.book_value() || rule.value() != rule.scenario_value()) {
      found.Add(std::move(rule));
    }
  }
  return found;
}

}  // namespace sandtable::scenarios
