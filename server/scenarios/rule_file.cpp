#include "scenarios/rule_file.hpp"

#include <algorithm>
#include <set>

#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/toml_section.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

constexpr int rule_file_format = 1;

// The rules that the set names, with its values, in the order of the table.
std::vector<wire::HouseRule> rules_in(const rules::System& system, const wire::RuleSet& set) {
  rules::HouseValues values(system.house_rules);
  std::set<std::string> names;
  for (const wire::Setting& setting : set.settings()) {
    values.set(setting.name(), setting.value());
    names.insert(setting.name());
  }

  std::vector<wire::HouseRule> named = values.describe();
  std::erase_if(named, [&](const wire::HouseRule& rule) { return !names.contains(rule.name()); });
  return named;
}

std::string checked_set_name(const std::string& name) {
  return name.empty() ? name : checked_line(name, "The name of a set", limits::name_characters);
}

std::string allowed_values(const wire::HouseRule& rule) {
  if (!rule.choices().empty()) {
    return listed({rule.choices().begin(), rule.choices().end()}, "or");
  }
  return fmt::format("{} to {}{}", rule.least(), rule.most(),
                     rule.kind() == wire::HOUSE_RULE_KIND_INCHES ? " inches" : "");
}

std::string rule_lines(const wire::HouseRule& rule) {
  const std::string value = rule.kind() == wire::HOUSE_RULE_KIND_CHOICE ? toml_string(rule.value()) : rule.value();
  return fmt::format("\n# {} (book: {}; allowed: {})\n{} = {}\n", rule.label(), rule.book_value(), allowed_values(rule),
                     rule.name(), value);
}

// Takes out of the document the keys that say what the file is, and leaves the rules.
toml::table take_preamble(toml::table& document, const std::vector<std::string>& keys) {
  toml::table preamble;
  for (const std::string& key : keys) {
    if (const auto found = document.find(key); found != document.end()) {
      preamble.insert(key, std::move(found->second));
      document.erase(found);
    }
  }
  return preamble;
}

void require_system(const Section& preamble, const Reading& reading, const rules::System& wanted) {
  require(preamble.has("system"),
          "The file does not say which rules it is for. If it holds house rules for {}, start it with the line "
          "system = \"{}\".",
          wanted.title, wanted.name);

  const std::optional<std::size_t> index = preamble.one_of("system", system_words());
  reading.refuse_mistakes();

  const rules::System& named = *rules::all_systems()[index.value()];
  require(named.name == wanted.name, "These house rules are for {}, so they cannot be used with {}.", named.title,
          wanted.title);
}

// Whether or not they are under [rules], and in the order of the file.
std::vector<PlacedSetting> settings_in(Reading& reading, const toml::table& document) {
  constexpr std::string_view section = "rules.";

  std::vector<PlacedSetting> settings = read_settings(reading, document);
  for (PlacedSetting& placed : settings) {
    if (placed.setting.name().starts_with(section)) {
      placed.setting.mutable_name()->erase(0, section.size());
    }
  }
  return settings;
}

void check_settings(const rules::System& system, const std::vector<PlacedSetting>& settings, Reading& reading) {
  rules::HouseValues values(system.house_rules);
  std::set<std::string> names;

  for (const auto& [setting, place] : settings) {
    try {
      values.set(setting.name(), setting.value());
      require(names.insert(setting.name()).second, "{} is given twice.", setting.name());
    } catch (const Refusal& refusal) {
      reading.report(place, refusal.what(), "");
      return;
    }
  }
}

}  // namespace

wire::RuleSet checked_rule_set(const rules::System& system, const wire::RuleSet& set) {
  require(set.settings_size() <= limits::settings_in_request, "A set can have {} house rules at most.",
          limits::settings_in_request);

  wire::RuleSet checked;
  checked.set_system(std::string(system.name));
  checked.set_name(checked_set_name(set.name()));
  for (const wire::HouseRule& rule : rules_in(system, set)) {
    wire::Setting& setting = *checked.add_settings();
    setting.set_name(rule.name());
    setting.set_value(rule.value());
  }
  return checked;
}

std::string write_rule_file(const rules::System& system, const wire::RuleSet& set) {
  const wire::RuleSet checked = checked_rule_set(system, set);

  std::string text =
      fmt::format("# House rules for Sandtable: {}. Whatever is not listed stays as it is.\n", system.title);
  text += fmt::format("format = {}\nsystem = {}\n", rule_file_format, toml_string(checked.system()));
  if (!checked.name().empty()) {
    text += fmt::format("name = {}\n", toml_string(checked.name()));
  }

  text += "\n[rules]\n";
  for (const wire::HouseRule& rule : rules_in(system, checked)) {
    text += rule_lines(rule);
  }
  return text;
}

wire::RuleSet read_rule_file(const rules::System& system, std::string_view bytes) {
  require_rule_file_size(bytes.size());
  ParsedToml parsed = parse_toml(text_of_file(bytes));
  if (!parsed.mistakes.empty()) {
    throw Refusal(problem_text(parsed.mistakes.front()));
  }

  toml::table& document = parsed.document.value();
  require(!document["side"].is_array(), "This file is a scenario, not a set of house rules.");
  Reading reading;
  check_format(reading, document, "file", rule_file_format);
  reading.refuse_mistakes();

  const std::vector<std::string> keys{"format", "system", "name"};
  const toml::table preamble_table = take_preamble(document, keys);
  const Section preamble(reading, preamble_table, {}, "a file of house rules", keys);
  require_system(preamble, reading, system);

  wire::RuleSet set;
  set.set_name(preamble.text("name"));
  const std::vector<PlacedSetting> settings = settings_in(reading, document);
  check_settings(system, settings, reading);
  reading.refuse_mistakes();

  for (const PlacedSetting& placed : settings) {
    *set.add_settings() = placed.setting;
  }
  return checked_rule_set(system, set);
}

}  // namespace sandtable::scenarios
