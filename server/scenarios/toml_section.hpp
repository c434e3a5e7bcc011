#pragma once

#include <toml++/toml.h>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/length.hpp"
#include "wire/house_rules.pb.h"

namespace sandtable::scenarios {

// Refuses, with the line and column, what is not TOML or is past the limits.
toml::table parse_toml(std::string_view text);

// Throws a Refusal that starts with where the node is.
[[noreturn]] void refuse_at(const toml::source_region& place, std::string_view problem);

// A table of a TOML file, read strictly: each value must be of its type and in its range, and each key known.
class Section {
 public:
  // `what` names it in refusals: "a terrain feature".
  Section(const toml::node& node, std::string what, const std::vector<std::string>& known_keys);

  bool has(std::string_view key) const { return table_->contains(key); }

  // Refuses at the key's value or, if it has none, at the section.
  [[noreturn]] void refuse(std::string_view key, std::string_view problem) const;

  // Each of these refuses a missing key unless it is given a fall-back.
  std::string line(std::string_view key, std::size_t most_characters, std::optional<std::string> fallback = {}) const;
  std::string paragraphs(std::string_view key, std::size_t most_characters) const;
  std::size_t one_of(std::string_view key, const std::vector<std::string>& choices,
                     std::optional<std::size_t> fallback = {}) const;
  int number(std::string_view key, int least, int most, std::optional<int> fallback = {}) const;
  Length length(std::string_view key, Length least, Length most, std::optional<Length> fallback = {}) const;
  bool flag(std::string_view key) const;
  Point point(std::string_view key) const;
  std::vector<Point> points(std::string_view key, std::size_t fewest) const;

  // The indexes of the choices in a list, each once. None if the key is missing.
  std::set<std::size_t> some_of(std::string_view key, const std::vector<std::string>& choices) const;

  Section section(std::string_view key, std::string what, const std::vector<std::string>& known_keys) const;

  // None if the key is missing.
  std::vector<Section> sections(std::string_view key, const std::string& what,
                                const std::vector<std::string>& known_keys) const;

  const toml::node& node(std::string_view key) const;

 private:
  const toml::table* table_;
  std::string what_;
};

struct PlacedSetting {
  wire::Setting setting;
  toml::source_region place;
};

// The house rules in a table, whose dotted keys may or may not be in quotes.
std::vector<PlacedSetting> read_settings(const toml::node& node);

}  // namespace sandtable::scenarios
