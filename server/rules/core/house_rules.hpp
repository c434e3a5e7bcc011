#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wire/house_rules.pb.h"

namespace sandtable::rules {

// Whose a rule's book value is: Wally Simon's, or our reconstruction.
enum class Source { simon, ours };

// One number of a rule system. A length is in hundredths of an inch, a flag is 0 or 1, and a choice is an index.
struct HouseRule {
  std::string name;
  std::string label;
  wire::HouseRuleKind kind = wire::HOUSE_RULE_KIND_NUMBER;
  int book = 0;
  int least = 0;
  int most = 0;
  Source source = Source::ours;
  std::vector<std::string> choices;

  // What a game takes that was stored before the rule existed, if not the book value.
  std::optional<int> in_older_games;

  // What a form lists it under.
  std::string heading;

  // It cannot be changed once the game has begun.
  bool fixed_in_play = false;
};

struct Preset {
  std::string name;
  std::string title;
  std::string summary;
  std::vector<std::pair<std::string, std::string>> settings;
};

// A value for each of a system's house rules.
class HouseValues {
 public:
  // The book's values. The table must outlive them.
  explicit HouseValues(std::span<const HouseRule> table);

  // A stored game's values.
  static HouseValues from_stored(std::span<const HouseRule> table, const std::vector<wire::Setting>& stored);

  // Refuses an unknown name with the nearest match, and a wrong value with the range.
  void set(std::string_view name, std::string_view value);
  void set(const Preset& preset);

  int get(std::string_view name) const;

  // Every value, to store.
  std::vector<wire::Setting> settings() const;

  // Every rule with its value, to show.
  std::vector<wire::HouseRule> describe() const;

 private:
  std::size_t index_of(std::string_view name) const;

  std::span<const HouseRule> table_;
  std::vector<int> values_;
};

// Refuses an unknown name. An empty one is the first preset.
const Preset& find_preset(std::span<const Preset> presets, std::string_view name);

std::string value_text(const HouseRule& rule, int value);

// A system declares each of its numbers once, in a function that names the field of its own struct which holds it:
//
//   void declare(Declarer& rule, Numbers& numbers) {
//     rule.number(numbers.cover, "shot.cover", -10, {-100, 0}, Source::simon, "Target in cover");
//
// Running that function lists the table, and running it with a game's values fills the struct.
class Declarer {
 public:
  struct Range {
    int least;
    int most;
  };

  Declarer() = default;
  explicit Declarer(const HouseValues& values) : values_(&values) {}

  void number(int& field, std::string name, int book, Range range, Source source, std::string label);
  void length(int& field, std::string name, int book, Range range, Source source, std::string label);
  void flag(bool& field, std::string name, bool book, Source source, std::string label);

  // The field is set to the index of the choice. The first is the book's.
  void choice(int& field, std::string name, std::vector<std::string> choices, Source source, std::string label);

  // For the rule just declared, when it is new and games stored before it played otherwise.
  void in_older_games(int value) { table_.back().in_older_games = value; }

  // For the rule just declared, when a game that has begun could not take a change of it.
  void fixed_in_play() { table_.back().fixed_in_play = true; }

  // Lists the rules whose names start with any of these parts under one heading. Left alone, "shot.cover" is under
  // "Shot".
  void heading(const std::string& title, std::initializer_list<std::string_view> first_parts);

  std::vector<HouseRule> take_table();

 private:
  int declare(HouseRule rule);

  const HouseValues* values_ = nullptr;
  std::vector<HouseRule> table_;
  std::map<std::string, std::string> headings_;
};

template <typename Numbers>
std::vector<HouseRule> list_house_rules(void (*declare)(Declarer&, Numbers&)) {
  Declarer declarer;
  Numbers unused{};
  declare(declarer, unused);
  return declarer.take_table();
}

template <typename Numbers>
Numbers read_numbers(void (*declare)(Declarer&, Numbers&), const HouseValues& values) {
  Declarer declarer(values);
  Numbers numbers{};
  declare(declarer, numbers);
  return numbers;
}

}  // namespace sandtable::rules
