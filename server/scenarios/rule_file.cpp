#include "scenarios/rule_file.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"
#include "scenarios/shared_keys.hpp"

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

std::string toml_string(const std::string& text) {
  const toml::value<std::string> value(text);
  std::ostringstream written;
  written << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return written.str();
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

void require_system(const Section& preamble, const rules::System& wanted) {
  require(preamble.has("system"),
          "The file does not say which rules it is for. If it holds house rules for {}, start it with the line "
          "system = \"{}\".",
          wanted.title, wanted.name);

  const rules::System& named = read_system(preamble);
  require(named.name == wanted.name, "These house rules are for {}, so they cannot be used with {}.", named.title,
          wanted.title);
}

// Whether or not they are under [rules], and in the order of the file.
std::vector<PlacedSetting> settings_in(const toml::table& document) {
  constexpr std::string_view section = "rules.";

  std::vector<PlacedSetting> settings = read_settings(document);
  for (PlacedSetting& placed : settings) {
    if (placed.setting.name().starts_with(section)) {
      placed.setting.mutable_name()->erase(0, section.size());
    }
  }
  std::ranges::stable_sort(settings, {}, [](const PlacedSetting& placed) { return placed.place.begin.line; });
  return settings;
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
  toml::table document = parse_toml(text_of_file(bytes));
  require(!document["side"].is_array(), "This file is a scenario, not a set of house rules.");
  refuse_newer_format(document, "file", rule_file_format);

  const std::vector<std::string> keys{"format", "system", "name"};
  const toml::table preamble_table = take_preamble(document, keys);
  const Section preamble(preamble_table, "a file of house rules", keys);
  preamble.number("format", 1, rule_file_format, rule_file_format);
  require_system(preamble, system);

  wire::RuleSet set;
  set.set_name(preamble.line("name", limits::name_characters, ""));
  for (wire::Setting& setting : checked_settings(system, settings_in(document))) {
    *set.add_settings() = std::move(setting);
  }
  return checked_rule_set(system, set);
}

}  // namespace sandtable::scenarios
