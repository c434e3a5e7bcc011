#include "scenarios/toml_section.hpp"

#include <algorithm>
#include <cmath>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::scenarios {
namespace {

// The length of the string that the text starts with, quotes included.
std::size_t string_length(std::string_view text) {
  const char quote = text.front();
  const std::string fence(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);

  std::size_t end = fence.size();
  while (end < text.size() && !text.substr(end).starts_with(fence)) {
    end += quote == '"' && text[end] == '\\' ? 2 : 1;
  }

  // A long string may end with quotes of its own, just inside the fence.
  end = fence.size() > 1 ? text.find_first_not_of(quote, end) : end + 1;
  return std::min(end, text.size());
}

// toml++ recurses once for each part of a dotted key, without limit, and a long enough key overflows the stack.
void refuse_long_keys(std::string_view text) {
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'') {
      at += string_length(text.substr(at));
    } else if (letter == '#') {
      at = std::min(text.find('\n', at), text.size());
    } else {
      dots = std::string_view("=,\n[]{}").find(letter) != std::string_view::npos ? 0 : dots + (letter == '.' ? 1 : 0);
      ++at;
    }

    if (dots >= limits::scenario_key_parts) {
      refuse("Line {}: a key can have {} parts at most.", std::count(text.begin(), text.begin() + at, '\n') + 1,
             limits::scenario_key_parts);
    }
  }
}

// For the mistakes that look right to whoever typed them.
std::string_view typing_advice(std::string_view text, toml::source_position fault) {
  for (toml::source_index line = 1; line < fault.line; ++line) {
    text.remove_prefix(text.find('\n') + 1);
  }
  const std::u32string line = decode_utf8(text.substr(0, text.find('\n'))).value_or(U"");
  const std::size_t column = fault.column - 1;
  const auto is_one_of = [&](std::size_t at, std::u32string_view characters) {
    return at < line.size() && characters.find(line[at]) != std::u32string_view::npos;
  };

  if (is_one_of(column, U",") && is_one_of(column + 1, U"0123456789")) {
    return " Write a decimal with a point, such as 1.5.";
  }
  if (is_one_of(column, U"“”„‘’")) {
    return " Use straight quotes, not curly ones.";
  }
  if (is_one_of(column, U"\u00A0")) {
    return " That is a no-break space. Type the spaces in this line again.";
  }
  return is_one_of(column, U"–—−") ? " Write a minus sign with the hyphen key." : "";
}

std::optional<Length> inches_in(const toml::node& node) {
  constexpr double furthest = 2 * limits::table_side_inches;
  if (!node.is_number()) {
    return std::nullopt;
  }

  const double inches = node.value<double>().value_or(NAN);
  if (!(std::abs(inches) <= furthest)) {
    return std::nullopt;
  }
  return static_cast<Length>(std::lround(inches * inch));
}

Point point_in(const toml::node& node) {
  const toml::array* pair = node.as_array();
  if (pair != nullptr && pair->size() == 2) {
    const auto x = inches_in((*pair)[0]);
    const auto y = inches_in((*pair)[1]);
    if (x && y) {
      return {*x, *y};
    }
  }
  refuse_at(node.source(), "A point must be two lengths in inches, on or near the table, such as [12, 30.5].");
}

std::size_t index_of_choice(const toml::node& node, std::string_view key, const std::string& word,
                            const std::vector<std::string>& choices) {
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (lower_case(choices[index]) == lower_case(word)) {
      return index;
    }
  }
  refuse_at(node.source(), fmt::format("{} cannot be {}. {}", key, in_quotes(word), suggestion(word, choices)));
}

std::string setting_text(const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* flag = node.as_boolean()) {
    return flag->get() ? "true" : "false";
  }
  if (const auto* whole = node.as_integer()) {
    return std::to_string(whole->get());
  }
  if (const auto* fraction = node.as_floating_point()) {
    return fmt::format("{}", fraction->get());
  }
  refuse_at(node.source(), "A house rule's value must be a number, true, false or a word in quotes.");
}

void add_settings(std::vector<PlacedSetting>& settings, const toml::table& table, const std::string& prefix) {
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string(key.str());
    if (const toml::table* group = node.as_table()) {
      add_settings(settings, *group, name + ".");
    } else {
      PlacedSetting& placed = settings.emplace_back();
      placed.setting.set_name(name);
      placed.setting.set_value(setting_text(node));
      placed.place = key.source();
    }
  }
}

}  // namespace

toml::table parse_toml(std::string_view text) {
  require(text.size() <= limits::scenario_bytes, "The file is larger than the limit of {} MB.",
          limits::scenario_bytes / 1024 / 1024);
  require(decode_utf8(text).has_value(), "The file is not UTF-8 text. Save it again with the encoding UTF-8.");
  refuse_long_keys(text);

  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    refuse_at(error.source(), fmt::format("{}.{}", error.description(), typing_advice(text, error.source().begin)));
  }
}

void refuse_at(const toml::source_region& place, std::string_view problem) {
  refuse("Line {}, column {}: {}", place.begin.line, place.begin.column, problem);
}

Section::Section(const toml::node& node, std::string what, const std::vector<std::string>& known_keys)
    : table_(node.as_table()), what_(std::move(what)) {
  if (table_ == nullptr) {
    refuse_at(node.source(), fmt::format("This must be {}, written as keys and values.", what_));
  }

  for (const auto& [key, value] : *table_) {
    if (std::find(known_keys.begin(), known_keys.end(), key.str()) == known_keys.end()) {
      refuse_at(key.source(), fmt::format("There is no key {} in {}. {}", in_quotes(key.str()), what_,
                                          suggestion(key.str(), known_keys)));
    }
  }
}

void Section::refuse(std::string_view key, std::string_view problem) const {
  refuse_at(has(key) ? table_->get(key)->source() : table_->source(), problem);
}

const toml::node& Section::node(std::string_view key) const {
  if (!has(key)) {
    refuse(key, fmt::format("The key {} is missing from {}.", key, what_));
  }
  return *table_->get(key);
}

std::string Section::line(std::string_view key, std::size_t most_characters,
                          std::optional<std::string> fallback) const {
  if (!has(key) && fallback) {
    return *fallback;
  }

  const auto* text = node(key).as_string();
  if (text == nullptr) {
    refuse(key, fmt::format("{} must be text in quotes.", key));
  }

  try {
    return checked_line(text->get(), key, most_characters);
  } catch (const Refusal& refusal) {
    refuse(key, refusal.what());
  }
}

std::string Section::paragraphs(std::string_view key, std::size_t most_characters) const {
  if (!has(key)) {
    return {};
  }

  const auto* text = node(key).as_string();
  const auto characters = text != nullptr ? decode_utf8(text->get()) : std::nullopt;
  const auto is_unprintable = [](char32_t character) { return character != '\n' && is_control(character); };
  if (!characters || characters->size() > most_characters ||
      std::any_of(characters->begin(), characters->end(), is_unprintable)) {
    refuse(key, fmt::format("{} must be text in quotes, of {} characters at most, with no control character.", key,
                            most_characters));
  }
  return text->get().substr(0, text->get().find_last_not_of(" \n") + 1);
}

std::size_t Section::one_of(std::string_view key, const std::vector<std::string>& choices,
                            std::optional<std::size_t> fallback) const {
  if (!has(key) && fallback) {
    return *fallback;
  }
  return index_of_choice(node(key), key, line(key, limits::name_characters), choices);
}

std::set<std::size_t> Section::some_of(std::string_view key, const std::vector<std::string>& choices) const {
  std::set<std::size_t> chosen;
  if (!has(key)) {
    return chosen;
  }

  const toml::array* list = node(key).as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous(toml::node_type::string))) {
    refuse(key, fmt::format("{} must be a list of names in quotes.", key));
  }
  for (const toml::node& item : *list) {
    chosen.insert(index_of_choice(item, key, item.as_string()->get(), choices));
  }
  return chosen;
}

int Section::number(std::string_view key, int least, int most, std::optional<int> fallback) const {
  if (!has(key) && fallback) {
    return *fallback;
  }

  const auto* whole = node(key).as_integer();
  if (whole == nullptr || whole->get() < least || whole->get() > most) {
    refuse(key, fmt::format("{} must be a whole number from {} to {}.", key, least, most));
  }
  return static_cast<int>(whole->get());
}

Length Section::length(std::string_view key, Length least, Length most, std::optional<Length> fallback) const {
  if (!has(key) && fallback) {
    return *fallback;
  }

  const auto inches = inches_in(node(key));
  if (!inches || *inches < least || *inches > most) {
    refuse(key, fmt::format("{} must be inches from {} to {}.", key, inches_text(least), inches_text(most)));
  }
  return *inches;
}

bool Section::flag(std::string_view key) const {
  if (has(key) && !node(key).is_boolean()) {
    refuse(key, fmt::format("{} must be true or false.", key));
  }
  return has(key) && node(key).as_boolean()->get();
}

Point Section::point(std::string_view key) const {
  return point_in(node(key));
}

std::vector<Point> Section::points(std::string_view key, std::size_t fewest) const {
  std::vector<Point> points;
  if (const toml::array* list = node(key).as_array()) {
    for (const toml::node& item : *list) {
      points.push_back(point_in(item));
    }
  }

  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < fewest) {
    refuse(key, fmt::format("{} must be a list of {} different points or more.", key, fewest));
  }
  return points;
}

Section Section::section(std::string_view key, std::string what, const std::vector<std::string>& known_keys) const {
  return {node(key), std::move(what), known_keys};
}

std::vector<Section> Section::sections(std::string_view key, const std::string& what,
                                       const std::vector<std::string>& known_keys) const {
  std::vector<Section> found;
  if (!has(key)) {
    return found;
  }

  const toml::array* list = node(key).as_array();
  if (list == nullptr) {
    refuse(key, fmt::format("{0} must be a list. Head each of its items with double brackets: [[{0}]].", key));
  }
  for (const toml::node& item : *list) {
    found.emplace_back(item, what, known_keys);
  }
  return found;
}

std::vector<PlacedSetting> read_settings(const toml::node& node) {
  if (!node.is_table()) {
    refuse_at(node.source(), "The house rules must be a table of names and values.");
  }

  std::vector<PlacedSetting> settings;
  add_settings(settings, *node.as_table(), "");
  return settings;
}

}  // namespace sandtable::scenarios
