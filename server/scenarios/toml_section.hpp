#pragma once

#include <map>
#include <set>
#include <tuple>

#include "scenarios/findings.hpp"
#include "scenarios/toml_text.hpp"
#include "wire/house_rules.pb.h"

namespace sandtable::scenarios {

// One reading of a TOML document, which must outlive it: what is of the wrong shape, and where everything stands.
class Reading {
 public:
  // `top_keys` are those that belong above the first heading.
  explicit Reading(std::vector<std::string> top_keys = {}) : top_keys_(std::move(top_keys)) {}

  void report(toml::source_position place, std::string_view text, std::string_view mend);
  bool is_full() const;

  const std::vector<wire::Problem>& mistakes() const { return mistakes_; }

  // Refuses with the earliest, if there is any.
  void refuse_mistakes() const;

  // Nothing for a value that could not be read, since that has been reported already.
  std::optional<toml::source_position> place_of(const Where& where) const;

 private:
  friend class Section;
  using Part = std::tuple<wire::SubjectKind, std::optional<std::uint32_t>, int>;

  static Part part_of(const Where& where) { return {where.kind, where.side, where.index}; }

  std::vector<std::string> top_keys_;
  std::vector<wire::Problem> mistakes_;

  // Null for a part that could not be read at all.
  std::map<Part, const toml::table*> tables_;
  std::set<std::pair<Part, std::string>> unread_keys_;
};

struct PlacedSetting {
  wire::Setting setting;
  toml::source_position place;
};

// A table of a TOML file, read strictly: each key must be known, and each value of its type. A mistake is reported and
// the reading goes on, with the key or word that was most likely meant, or else as if the key were missing.
class Section {
 public:
  // `what` names it in reports: "a terrain feature".
  Section(Reading& reading, const toml::node& node, const Where& where, std::string what,
          const std::vector<std::string>& known_keys);

  bool has(std::string_view key) const { return values_.contains(key); }

  // At the key's value or, if it has none, at the section.
  void report(std::string_view key, std::string_view text, std::string_view mend) const;

  // Reports the key if it is missing.
  const Section& needing(std::string_view key) const;

  std::string text(std::string_view key) const;
  std::vector<std::string> texts(std::string_view key) const;
  int number(std::string_view key, int fallback = 0) const;
  Length length(std::string_view key, Length fallback = 0) const;
  bool flag(std::string_view key) const;
  std::optional<wire::Point> point(std::string_view key) const;
  google::protobuf::RepeatedPtrField<wire::Point> points(std::string_view key) const;

  // The index of the choice that is named, or of each in a list.
  std::optional<std::size_t> one_of(std::string_view key, const std::vector<std::string>& choices) const;
  std::vector<std::size_t> some_of(std::string_view key, const std::vector<std::string>& choices) const;

  Section section(std::string_view key, const Where& where, std::string what,
                  const std::vector<std::string>& known_keys) const;

  // The items of a list, which `first` and those after it stand for. Those far past every limit are left unread.
  std::vector<Section> sections(std::string_view key, Where first, const std::string& what,
                                const std::vector<std::string>& known_keys) const;

  std::vector<PlacedSetting> settings(std::string_view key) const;

 private:
  const toml::node* value(std::string_view key) const;
  void take_unknown_key(const toml::key& key, const toml::node& node, const std::vector<std::string>& known_keys);
  void report_at(const toml::node& node, std::string_view key, std::string_view text, std::string_view mend) const;
  void report_not_a_number(std::string_view key, std::string_view wanted, std::string_view example) const;
  std::vector<const toml::value<std::string>*> listed_texts(std::string_view key) const;
  std::optional<wire::Point> point_in(const toml::node& node, std::string_view key) const;
  std::optional<std::size_t> choice_in(const toml::value<std::string>& word, std::string_view key,
                                       const std::vector<std::string>& choices) const;

  Reading* reading_;
  Where where_;
  std::string what_;
  toml::source_position start_;
  bool is_table_;
  std::map<std::string, const toml::node*, std::less<>> values_;
};

// The house rules in a table, whose dotted keys may or may not be in quotes, in the order of the file.
std::vector<PlacedSetting> read_settings(Reading& reading, const toml::table& table);

// Looked at before any other key, since a newer format may have keys that this one does not know.
void check_format(Reading& reading, const toml::table& document, std::string_view what, int newest);

void sort_by_place(std::vector<wire::Problem>& problems);

}  // namespace sandtable::scenarios
