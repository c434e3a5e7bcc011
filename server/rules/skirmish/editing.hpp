#pragma once

#include <functional>
#include <span>

#include "rules/core/journal.hpp"
#include "rules/core/piece_fields.hpp"
#include "rules/skirmish/battlefield.hpp"
#include "rules/skirmish/spotting.hpp"
#include "rules/skirmish/weapons.hpp"

// The umpire's editor, as far as it is the same in every system on a free table.
namespace sandtable::skirmish {

// What a system does with the data sheets. Each function is given the figure, which is in the field.
struct SheetEditor {
  // "man".
  std::string_view noun;

  // Gives a new figure its sheet.
  std::function<void(Figure&)> add;

  // Names the fields beyond its name and place. One that was gone is first given back its strength.
  std::function<void(rules::PieceFields&, Figure&, bool was_gone)> read_fields;

  // Marks the sheet as that of a figure that is gone.
  std::function<void(Figure&)> remove;
};

template <typename Game>
typename Game::Sheet& sheet_in(Game& game, const Figure& figure) {
  return game.mutable_sheets()->at(static_cast<int>(figure.id()) - 1);
}

// It changes `field` as it reads, so it is given a copy of the game.
wire::PieceForm figure_form(const Battlefield& battlefield, Field& field, const wire::ReadPiece& which,
                            const SheetEditor& sheets);

void edit_figure(const Scene& scene, const wire::Edit& edit, const SheetEditor& sheets);

// Fields that several systems have. `word` is "team" or "squad".
void read_team_field(rules::PieceFields& fields, Figure& man, std::string_view word);
void read_stance_fields(rules::PieceFields& fields, Figure& man, bool may_be_down);

// The weapon's place in the list, from 1.
int read_weapon_field(rules::PieceFields& fields, std::span<const WeaponName> weapons, int weapon);

}  // namespace sandtable::skirmish
