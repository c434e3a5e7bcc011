#include "scenarios/toml_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// A number beyond this is read as this, and so is still out of every range.
constexpr double largest_read = 1e9;

std::optional<Length> inches_in(const toml::node& node) {
  const auto* whole = node.as_integer();
  const double inches = whole != nullptr ? static_cast<double>(whole->get()) : node.value_exact<double>().value_or(NAN);
  if (!std::isfinite(inches)) {
    return std::nullopt;
  }
  return static_cast<Length>(std::lround(std::clamp(inches * inch, -largest_read, largest_read)));
}

}  // namespace

Section::Section(Reading& reading, const toml::node& node, const Where& where, std::string what,
                 const std::vector<std::string>& known_keys)
    : reading_(&reading),
      where_(where),
      what_(std::move(what)),
      start_(node.source().begin),
      is_table_(node.is_table()) {
  reading.tables_[Reading::part_of(where)] = node.as_table();
  if (!is_table_) {
    reading.report(start_, fmt::format("This must be {}, written as keys and values.", what_),
                   node.is_array() ? "Head it with single brackets, or write it in braces."
                                   : fmt::format("Write it in braces: {{ {} = ... }}.", known_keys.front()));
    return;
  }

  for (const auto& [key, given] : *node.as_table()) {
    if (std::ranges::find(known_keys, key.str()) != known_keys.end()) {
      values_.emplace(key.str(), &given);
    }
  }
  for (const auto& [key, given] : *node.as_table()) {
    if (std::ranges::find(known_keys, key.str()) == known_keys.end() && !reading.is_full()) {
      take_unknown_key(key, given, known_keys);
    }
  }
}

void Section::take_unknown_key(const toml::key& key, const toml::node& node,
                               const std::vector<std::string>& known_keys) {
  const std::string text = fmt::format("There is no key {} in {}.", in_quotes(key.str()), what_);
  if (std::ranges::count(reading_->top_keys_, key.str()) > 0) {
    reading_->report(key.source().begin, text, "Move it to the top of the file, above the first heading.");
    reading_->unread_keys_.emplace(Reading::part_of({}), key.str());
    return;
  }

  reading_->report(key.source().begin, text, suggestion(key.str(), known_keys));
  if (const std::optional<std::string> meant = nearest(key.str(), known_keys)) {
    values_.emplace(*meant, &node);
  }
}

const toml::node* Section::value(std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? nullptr : found->second;
}

void Section::report_at(const toml::node& node, std::string_view key, std::string_view text,
                        std::string_view mend) const {
  reading_->report(node.source().begin, text, mend);
  reading_->unread_keys_.emplace(Reading::part_of(where_), key);
}

void Section::report(std::string_view key, std::string_view text, std::string_view mend) const {
  reading_->report(has(key) ? value(key)->source().begin : start_, text, mend);
  reading_->unread_keys_.emplace(Reading::part_of(where_), key);
}

const Section& Section::needing(std::string_view key) const {
  if (is_table_ && !has(key)) {
    report(key, fmt::format("The key {} is missing from {}.", key, what_), fmt::format("Add {} = and its value.", key));
  }
  return *this;
}

std::string Section::text(std::string_view key) const {
  if (has(key) && !value(key)->is_string()) {
    report(key, fmt::format("{} must be text.", key), "Put the text in quotes.");
  }
  return has(key) ? value(key)->value_exact<std::string>().value_or("") : "";
}

std::vector<const toml::value<std::string>*> Section::listed_texts(std::string_view key) const {
  std::vector<const toml::value<std::string>*> items;
  const toml::array* list = has(key) ? value(key)->as_array() : nullptr;

  if (list != nullptr && list->is_homogeneous(toml::node_type::string)) {
    for (const toml::node& item : *list) {
      items.push_back(item.as_string());
    }
  } else if (has(key) && (list == nullptr || !list->empty())) {
    report(key, fmt::format("{} must be a list of names in quotes.", key), R"(Write it like ["one", "another"].)");
  }
  return items;
}

std::vector<std::string> Section::texts(std::string_view key) const {
  std::vector<std::string> all;
  for (const toml::value<std::string>* item : listed_texts(key)) {
    all.push_back(item->get());
  }
  return all;
}

void Section::report_not_a_number(std::string_view key, std::string_view wanted, std::string_view example) const {
  const bool is_in_quotes = parse_inches(value(key)->value_exact<std::string>().value_or("")).has_value();
  report(key, fmt::format("{} must be {}.", key, wanted),
         is_in_quotes ? "Take away the quotes." : fmt::format("Write it like {} = {}.", key, example));
}

int Section::number(std::string_view key, int fallback) const {
  if (!has(key)) {
    return fallback;
  }

  const std::optional<Length> hundredths = inches_in(*value(key));
  if (!hundredths || *hundredths % inch != 0) {
    report_not_a_number(key, "a whole number", "2");
    return fallback;
  }
  return *hundredths / inch;
}

Length Section::length(std::string_view key, Length fallback) const {
  if (has(key) && !inches_in(*value(key))) {
    report_not_a_number(key, "a number of inches", "12.5");
  }
  return has(key) ? inches_in(*value(key)).value_or(fallback) : fallback;
}

bool Section::flag(std::string_view key) const {
  if (has(key) && !value(key)->is_boolean()) {
    report(key, fmt::format("{} must be true or false.", key), fmt::format("Write {} = true, with no quotes.", key));
  }
  return has(key) && value(key)->value_exact<bool>().value_or(false);
}

std::optional<wire::Point> Section::point_in(const toml::node& node, std::string_view key) const {
  if (const toml::array* pair = node.as_array(); pair != nullptr && pair->size() == 2) {
    const std::optional<Length> x = inches_in((*pair)[0]);
    const std::optional<Length> y = inches_in((*pair)[1]);
    if (x && y) {
      return to_wire({*x, *y});
    }
  }
  report_at(node, key, "A point must be two lengths in inches.", "Write it like [12, 30.5].");
  return std::nullopt;
}

std::optional<wire::Point> Section::point(std::string_view key) const {
  return has(key) ? point_in(*value(key), key) : std::nullopt;
}

google::protobuf::RepeatedPtrField<wire::Point> Section::points(std::string_view key) const {
  const toml::array* list = has(key) ? value(key)->as_array() : nullptr;
  if (list == nullptr || (!list->empty() && !list->front().is_array())) {
    if (has(key)) {
      report(key, fmt::format("{} must be a list of points.", key), "Write it like [[0, 0], [6, 0], [6, 4.5]].");
    }
    return {};
  }

  google::protobuf::RepeatedPtrField<wire::Point> all;
  for (const toml::node& item : *list) {
    if (std::optional<wire::Point> each = point_in(item, key)) {
      all.Add(std::move(*each));
    }
  }

  // With a corner missing, it would be another shape than was meant.
  if (all.size() != std::ssize(*list)) {
    all.Clear();
  }
  return all;
}

std::optional<std::size_t> Section::choice_in(const toml::value<std::string>& word, std::string_view key,
                                              const std::vector<std::string>& choices) const {
  const std::string wanted = without_outer_spaces(word.get());
  for (const auto fold : {lower_case, as_keyword}) {
    const auto is_it = [&, folded = fold(wanted)](const std::string& choice) {
      return choice.size() == folded.size() && fold(choice) == folded;
    };
    if (const auto found = std::ranges::find_if(choices, is_it); found != choices.end()) {
      return found - choices.begin();
    }
  }
  if (reading_->is_full()) {
    return std::nullopt;
  }

  std::vector<std::string> shown;
  shown.reserve(choices.size());
  for (const std::string& choice : choices) {
    shown.push_back(fit_to_show(choice));
  }
  report_at(word, key, fmt::format("{} cannot be {}.", key, in_quotes(wanted)), suggestion(wanted, shown));

  const std::optional<std::string> meant = nearest(wanted, shown);
  return meant ? std::optional<std::size_t>(std::ranges::find(shown, *meant) - shown.begin()) : std::nullopt;
}

std::optional<std::size_t> Section::one_of(std::string_view key, const std::vector<std::string>& choices) const {
  if (has(key) && !value(key)->is_string()) {
    report(key, fmt::format("{} must be a name.", key), "Put the text in quotes.");
    return std::nullopt;
  }
  return has(key) ? choice_in(*value(key)->as_string(), key, choices) : std::nullopt;
}

std::vector<std::size_t> Section::some_of(std::string_view key, const std::vector<std::string>& choices) const {
  std::vector<std::size_t> chosen;
  for (const toml::value<std::string>* item : listed_texts(key)) {
    if (const std::optional<std::size_t> index = choice_in(*item, key, choices)) {
      chosen.push_back(*index);
    }
  }
  return chosen;
}

Section Section::section(std::string_view key, const Where& where, std::string what,
                         const std::vector<std::string>& known_keys) const {
  static const toml::table nothing;
  Section found(*reading_, has(key) ? *value(key) : nothing, where, std::move(what), known_keys);

  if (!has(key)) {
    report(key, fmt::format("The heading [{}] is missing.", key),
           fmt::format("Add it, with {} and {} under it.", known_keys.at(0), known_keys.at(1)));
    reading_->tables_[Reading::part_of(where)] = nullptr;
  }
  return found;
}

std::vector<Section> Section::sections(std::string_view key, Where first, const std::string& what,
                                       const std::vector<std::string>& known_keys) const {
  std::vector<Section> found;
  const auto add = [&](const toml::node& item) {
    found.emplace_back(*reading_, item, first.kind == wire::SUBJECT_KIND_SIDE ? Where::of_side(first.index) : first,
                       what, known_keys);
    ++first.index;
  };

  if (const toml::array* list = has(key) ? value(key)->as_array() : nullptr) {
    for (auto item = list->begin(); item != list->end() && first.index <= limits::terrain_features; ++item) {
      add(*item);
    }
  } else if (has(key)) {
    report(key, fmt::format("{} must be a list.", key),
           fmt::format("Head each of its items with double brackets: [[{}]].", key));
    if (value(key)->is_table()) {
      add(*value(key));
    }
  }
  return found;
}

std::vector<PlacedSetting> Section::settings(std::string_view key) const {
  if (has(key) && !value(key)->is_table()) {
    report(key, "The house rules must be a table of names and values.", "Head them with [rules].");
    return {};
  }
  return has(key) ? read_settings(*reading_, *value(key)->as_table()) : std::vector<PlacedSetting>();
}

}  // namespace sandtable::scenarios
