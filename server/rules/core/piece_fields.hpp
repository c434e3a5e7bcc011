#pragma once

#include <string>
#include <vector>

#include "rules/core/audience.hpp"
#include "rules/core/house_rules.hpp"
#include "wire/edit.pb.h"

namespace sandtable::rules {

// The fields of one piece, for the umpire's editor. A system names each once, and takes back its value:
//
//   sheet.set_grenades(fields.number("grenades", "Grenades", sheet.grenades(), {0, 9}));
//
// With no edit that lists the form. With one it changes the piece, and refuses a wrong value.
class PieceFields {
 public:
  explicit PieceFields(const wire::Edit& edit) : edit_(edit) {}

  // A value that the edit leaves alone is brought within the range.
  int number(std::string name, std::string label, int value, Declarer::Range range);
  bool flag(std::string name, std::string label, bool value);
  int choice(std::string name, std::string label, int index, std::vector<std::string> choices);
  std::string text(const std::string& name, const std::string& label, const std::string& value);

  // Refuses a field that the piece does not have.
  void finish() const;

  // What has changed: "CE 100 to 60".
  const std::vector<std::string>& changes() const { return changes_; }
  const std::vector<wire::HouseRule>& shown() const { return shown_; }

 private:
  int read(HouseRule field, int value);
  const std::string* given_for(const std::string& name) const;
  void note_change(const std::string& label, const std::string& from, const std::string& to);

  const wire::Edit& edit_;
  std::vector<wire::HouseRule> shown_;
  std::vector<std::string> changes_;
};

// Refuses a name that is among the others, since orders can be typed with names.
void require_new_name(const std::string& name, const std::vector<std::string>& others);

// "Man 19": the first such name that is not among the others.
std::string unused_name(std::string_view noun, const std::vector<std::string>& others);

// "The umpire adds Fleet". `moved` says that the edit gave the piece another place.
std::string edit_text(const wire::Edit& edit, const std::string& name, bool was_gone, bool moved);

// Those that the piece may not be given.
template <typename Pieces>
std::vector<std::string> names_besides(const Pieces& pieces, PieceId id) {
  std::vector<std::string> names;
  for (const auto& piece : pieces) {
    if (piece.id() != id) {
      names.push_back(piece.name());
    }
  }
  return names;
}

}  // namespace sandtable::rules
