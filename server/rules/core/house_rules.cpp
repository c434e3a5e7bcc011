#include "rules/core/house_rules.hpp"

#include <algorithm>
#include <cctype>

#include "common/length.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::rules {
namespace {

template <typename Named>
std::vector<std::string> names_in(std::span<const Named> items) {
  std::vector<std::string> names;
  for (const Named& item : items) {
    names.push_back(item.name);
  }
  return names;
}

int parse_value(const HouseRule& rule, std::string_view text) {
  // The page and the manual print a flag so.
  if (rule.kind == wire::HOUSE_RULE_KIND_FLAG && (lower_case(text) == "yes" || lower_case(text) == "no")) {
    return lower_case(text) == "yes" ? 1 : 0;
  }

  if (!rule.choices.empty()) {
    const auto chosen = std::find(rule.choices.begin(), rule.choices.end(), lower_case(text));
    require(chosen != rule.choices.end(), "{} must be {}, not {}.", rule.name, listed(rule.choices, "or"),
            in_quotes(text));
    return static_cast<int>(chosen - rule.choices.begin());
  }

  const bool inches = rule.kind == wire::HOUSE_RULE_KIND_INCHES;
  const std::optional<int> value = inches ? parse_inches(text) : parse_whole_number(text);
  if (!value || *value < rule.least || *value > rule.most) {
    refuse("{} must be {} from {} to {}, not {}.", rule.name, inches ? "inches" : "a whole number",
           value_text(rule, rule.least), value_text(rule, rule.most), in_quotes(text));
  }
  return *value;
}

// "close-assault" is "Close assault".
std::string as_a_heading(std::string part) {
  std::replace(part.begin(), part.end(), '-', ' ');
  part.at(0) = static_cast<char>(std::toupper(part.at(0)));
  return part;
}

}  // namespace

HouseValues::HouseValues(std::span<const HouseRule> table) : table_(table) {
  for (const HouseRule& rule : table) {
    values_.push_back(rule.book);
  }
}

HouseValues HouseValues::from_stored(std::span<const HouseRule> table, const std::vector<wire::Setting>& stored) {
  HouseValues values(table);
  for (std::size_t index = 0; index < table.size(); ++index) {
    values.values_[index] = table[index].in_older_games.value_or(table[index].book);
  }
  for (const wire::Setting& setting : stored) {
    values.set(setting.name(), setting.value());
  }
  return values;
}

void HouseValues::set(std::string_view name, std::string_view value) {
  const std::size_t index = index_of(name);
  values_[index] = parse_value(table_[index], value);
}

void HouseValues::set(const Preset& preset) {
  for (const auto& [name, value] : preset.settings) {
    set(name, value);
  }
}

int HouseValues::get(std::string_view name) const {
  return values_[index_of(name)];
}

std::vector<wire::Setting> HouseValues::settings() const {
  std::vector<wire::Setting> all(table_.size());
  for (std::size_t index = 0; index < table_.size(); ++index) {
    all[index].set_name(table_[index].name);
    all[index].set_value(value_text(table_[index], values_[index]));
  }
  return all;
}

std::vector<wire::HouseRule> HouseValues::describe() const {
  std::vector<wire::HouseRule> all;
  for (std::size_t index = 0; index < table_.size(); ++index) {
    const HouseRule& rule = table_[index];
    wire::HouseRule& shown = all.emplace_back();
    shown.set_name(rule.name);
    shown.set_label(rule.label);
    shown.set_heading(rule.heading);
    shown.set_fixed_in_play(rule.fixed_in_play);
    shown.set_kind(rule.kind);
    shown.set_value(value_text(rule, values_[index]));
    shown.set_book_value(value_text(rule, rule.book));
    shown.set_scenario_value(shown.book_value());
    shown.set_least(value_text(rule, rule.least));
    shown.set_most(value_text(rule, rule.most));
    shown.mutable_choices()->Add(rule.choices.begin(), rule.choices.end());
    shown.set_simons(rule.source == Source::simon);
  }
  return all;
}

std::size_t HouseValues::index_of(std::string_view name) const {
  const auto rule = std::find_if(table_.begin(), table_.end(), [&](const HouseRule& row) { return row.name == name; });
  if (rule == table_.end()) {
    refuse("There is no house rule {}. {}", in_quotes(name), suggestion(name, names_in(table_)));
  }
  return rule - table_.begin();
}

const Preset& find_preset(std::span<const Preset> presets, std::string_view name) {
  for (const Preset& preset : presets) {
    if (name.empty() || preset.name == name) {
      return preset;
    }
  }
  refuse("There is no preset {}. {}", in_quotes(name), suggestion(name, names_in(presets)));
}

std::string value_text(const HouseRule& rule, int value) {
  if (!rule.choices.empty()) {
    return rule.choices.at(value);
  }
  return rule.kind == wire::HOUSE_RULE_KIND_INCHES ? inches_text(value) : std::to_string(value);
}

void Declarer::number(int& field, std::string name, int book, Range range, Source source, std::string label) {
  field =
      declare({std::move(name), std::move(label), wire::HOUSE_RULE_KIND_NUMBER, book, range.least, range.most, source});
}

void Declarer::length(int& field, std::string name, int book, Range range, Source source, std::string label) {
  field =
      declare({std::move(name), std::move(label), wire::HOUSE_RULE_KIND_INCHES, book, range.least, range.most, source});
}

void Declarer::flag(bool& field, std::string name, bool book, Source source, std::string label) {
  HouseRule rule{std::move(name), std::move(label), wire::HOUSE_RULE_KIND_FLAG, book ? 1 : 0, 0, 1, source};
  rule.choices = {"false", "true"};
  field = declare(std::move(rule)) != 0;
}

void Declarer::choice(int& field, std::string name, std::vector<std::string> choices, Source source,
                      std::string label) {
  const int last = static_cast<int>(choices.size()) - 1;
  field = declare(
      {std::move(name), std::move(label), wire::HOUSE_RULE_KIND_CHOICE, 0, 0, last, source, std::move(choices)});
}

void Declarer::heading(const std::string& title, std::initializer_list<std::string_view> first_parts) {
  for (const std::string_view part : first_parts) {
    headings_.emplace(part, title);
  }
}

std::vector<HouseRule> Declarer::take_table() {
  for (HouseRule& rule : table_) {
    const std::string part = rule.name.substr(0, rule.name.find('.'));
    rule.heading = headings_.contains(part) ? headings_.at(part) : as_a_heading(part);
  }
  return std::move(table_);
}

int Declarer::declare(HouseRule rule) {
  const int value = values_ != nullptr ? values_->get(rule.name) : rule.book;
  table_.push_back(std::move(rule));
  return value;
}

}  // namespace sandtable::rules
