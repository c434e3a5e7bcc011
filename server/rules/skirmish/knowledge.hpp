#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/core/journal.hpp"
#include "rules/skirmish/figures.hpp"

// Who knows of which figure. Without hidden movement, everyone knows of them all.
namespace sandtable::skirmish {

inline bool has_hidden_movement(const Field& field) {
  return field.has_knowledge();
}

inline const state::Memory& enemys_memory(const Field& field, PieceId id) {
  return field.knowledge().of_enemy().at(static_cast<int>(id) - 1);
}

inline const state::Memory& common_memory(const Field& field, PieceId id) {
  return field.knowledge().in_common().at(static_cast<int>(id) - 1);
}

// The side owns the figure, sees it, or saw it go.
inline bool is_known_to(const Field& field, const Figure& figure, Side side) {
  return !has_hidden_movement(field) || figure.side() == side || !enemys_memory(field, figure.id()).figure().unseen();
}

// Each side knows of it, and knows that the other does. Only such figures may decide how the sequence of play runs.
inline bool is_known_to_all(const Field& field, const Figure& figure) {
  return !has_hidden_movement(field) || !common_memory(field, figure.id()).figure().unseen();
}

inline bool is_known_to_be_gone(const Field& field, const Figure& figure) {
  return figure.gone() && is_known_to_all(field, figure);
}

// The side's enemies on the table, as far as it sees them.
std::vector<PieceId> enemies_seen_by(const Field& field, Side side);

// A bit for each audience that sees what the figure does now.
std::uint32_t witnesses_of(const Field& field, const Figure& figure);
// Tells them, of something that befalls the figure's side.
rules::Telling tell_witnesses(const Field& field, const Figure& figure, rules::Journal& journal, std::string_view role,
                              std::string text);

// Leaves the field as the audience knows it. Gives the figures whose sheets are to be put back to those remembered.
std::vector<PieceId> redact_field(Field& field, rules::Audience audience);

// Throws std::logic_error.
void check_knowledge(const Battlefield& battlefield, const Field& field);

}  // namespace sandtable::skirmish
