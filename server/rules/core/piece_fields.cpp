#include "rules/core/piece_fields.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::rules {
namespace {

bool is_among_names(const std::string& name, const std::vector<std::string>& others) {
  return std::ranges::any_of(others, [&](const std::string& other) { return lower_case(other) == lower_case(name); });
}

std::string spoken_value(const HouseRule& field, int value) {
  if (field.kind == wire::HOUSE_RULE_KIND_FLAG) {
    return value != 0 ? "yes" : "no";
  }
  return value_text(field, value);
}

}  // namespace

int PieceFields::number(std::string name, std::string label, int value, Declarer::Range range) {
  return read({.name = std::move(name), .label = std::move(label), .least = range.least, .most = range.most},
              std::clamp(value, range.least, range.most));
}

bool PieceFields::flag(std::string name, std::string label, bool value) {
  HouseRule field{.name = std::move(name), .label = std::move(label), .kind = wire::HOUSE_RULE_KIND_FLAG, .most = 1};
  field.choices = {"false", "true"};
  return read(std::move(field), value ? 1 : 0) != 0;
}

int PieceFields::choice(std::string name, std::string label, int index, std::vector<std::string> choices) {
  HouseRule field{.name = std::move(name), .label = std::move(label), .kind = wire::HOUSE_RULE_KIND_CHOICE};
  field.most = static_cast<int>(choices.size()) - 1;
  field.choices = std::move(choices);
  return read(std::move(field), index);
}

std::string PieceFields::text(const std::string& name, const std::string& label, const std::string& value) {
  wire::HouseRule& field = shown_.emplace_back();
  field.set_name(name);
  field.set_label(label);
  field.set_kind(wire::HOUSE_RULE_KIND_TEXT);
  field.set_value(value);
  field.set_book_value(value);
  field.set_scenario_value(value);

  const std::string* given = given_for(name);
  std::string now = given != nullptr ? checked_line(*given, label, limits::name_characters) : value;
  note_change(label, value, now);
  return now;
}

void PieceFields::finish() const {
  std::vector<std::string> names;
  names.reserve(shown_.size());
  for (const wire::HouseRule& field : shown_) {
    names.push_back(field.name());
  }

  for (const wire::Setting& setting : edit_.fields()) {
    if (std::ranges::find(names, setting.name()) == names.end()) {
      refuse("That piece has no field {} now. {}", in_quotes(setting.name()), suggestion(setting.name(), names));
    }
  }
}

// A field is shown and read as a house rule is, with its present value for the book's.
int PieceFields::read(HouseRule field, int value) {
  field.book = value;
  HouseValues values({&field, 1});
  shown_.push_back(values.describe().front());

  if (const std::string* given = given_for(field.name)) {
    values.set(field.name, *given);
  }
  const int now = values.get(field.name);
  note_change(field.label, spoken_value(field, value), spoken_value(field, now));
  return now;
}

const std::string* PieceFields::given_for(const std::string& name) const {
  const auto setting = std::ranges::find(edit_.fields(), name, &wire::Setting::name);
  return setting == edit_.fields().end() ? nullptr : &setting->value();
}

void PieceFields::note_change(const std::string& label, const std::string& from, const std::string& to) {
  if (from != to) {
    changes_.push_back(fmt::format("{}: {} to {}", label, from, to));
  }
}

void require_new_name(const std::string& name, const std::vector<std::string>& others) {
  require(!is_among_names(name, others), "Another piece is called {}.", in_quotes(name));
}

std::string unused_name(std::string_view noun, const std::vector<std::string>& others) {
  for (std::size_t number = others.size() + 1;; ++number) {
    if (std::string name = fmt::format("{} {}", capitalised(noun), number); !is_among_names(name, others)) {
      return name;
    }
  }
}

std::string edit_text(const wire::Edit& edit, const std::string& name, bool was_gone, bool moved) {
  if (edit.piece() == 0) {
    return fmt::format("The umpire adds {}", name);
  }
  if (edit.remove()) {
    return fmt::format("The umpire removes {}", name);
  }
  if (was_gone) {
    return fmt::format("The umpire brings back {}", name);
  }
  return fmt::format("The umpire {} {}", moved ? "moves" : "changes", name);
}

}  // namespace sandtable::rules
