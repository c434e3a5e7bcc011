#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/odds.hpp"
#include "rules/skirmish/battlefield.hpp"

// Small questions about the figures on a field.
namespace sandtable::skirmish {

// Points are whole hundredths, so two round bases can seldom touch exactly.
inline constexpr Length contact_slack = 5;

inline constexpr std::array chosen_poses{state::POSE_STANDING, state::POSE_KNEELING, state::POSE_PRONE};

inline Point point_of(const Figure& figure) {
  return from_wire(figure.at());
}

inline terrain::Place place_of(const Figure& figure) {
  return {point_of(figure), figure.on_roof()};
}

inline bool is_down(const Figure& figure) {
  return figure.pose() == state::POSE_DOWN;
}

// For an id that is known to be good.
inline const Figure& figure_of(const Field& field, PieceId id) {
  return field.figures().at(static_cast<int>(id) - 1);
}

inline Figure& figure_of(Field& field, PieceId id) {
  return field.mutable_figures()->at(static_cast<int>(id) - 1);
}

// Refuses an id that names nobody on the table.
const Figure& figure_in_play(const Field& field, PieceId id);

// The piece that the order is for. Refuses one that is not the side's own, or is gone.
const Figure& ordered_figure(const Field& field, const rules::Form& form);

// Those still on the table.
std::vector<PieceId> figures_of_side(const Field& field, Side side);
std::vector<PieceId> figures_of_team(const Field& field, Side side, std::uint32_t team);

// Whole inches, rounded down.
int range_between(const Figure& one, const Figure& other);

// Whether two points lie within so many degrees of each other, as seen from a third.
bool within_angle(Point from, Point one, Point other, int degrees);

void face(Figure& figure, Point towards);

// "standing", "kneeling", "prone" or "down".
std::string_view pose_name(Pose pose);

// Refuses, for a shot on a real table, the target that Battlefield::why_not_target refuses in play.
void require_targetable(Pose target, bool cover);

// One of a shot's keys. Left out, it is standing.
Pose read_pose_key(rules::OddsKeys& keys, std::string_view key, bool may_be_down);

// "stands up", "kneels" or "goes prone".
std::string_view pose_change(Pose pose);

// The token of a piece's offers. `acts` is whatever else changes when the piece acts.
std::uint32_t figure_token(const Field& field, const Figure& figure, int acts = 0);

// Throws std::logic_error.
void check_field(const Battlefield& battlefield, const Field& field);

}  // namespace sandtable::skirmish
