#include <fmt/format.h>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "rules/terrain/box_tree.hpp"
#include "scenarios/checks.hpp"

namespace sandtable::scenarios {
namespace {

// The problem is with the first that is one too many.
void check_list_length(wire::SubjectKind kind, std::optional<std::uint32_t> side, int length, int most,
                       std::string_view owner, std::string_view items, Findings& found) {
  if (length > most) {
    found.error({kind, most, side}, fmt::format("{} can have {} {} at most.", owner, most, items), "Take some out.");
  }
}

void check_corner_count(const Where& where, const wire::Outline& outline, int most, std::string_view owner,
                        Findings& found) {
  if (outline.points_size() > most) {
    found.error(where, fmt::format("{} can have {} corners at most.", owner, most), "Draw it more simply.");
  }
}

void check_terrain_count(const wire::Table& table, Findings& found) {
  int points = 0;
  for (int index = 0; index < table.features_size(); ++index) {
    points += table.features(index).points_size();
    if (points > limits::terrain_points) {
      found.error(Where{wire::SUBJECT_KIND_FEATURE, index}.with_key("points"),
                  fmt::format("The terrain can have {} points in all.", limits::terrain_points),
                  "Take some out, or draw it more simply.");
      return;
    }
  }
  check_list_length(wire::SUBJECT_KIND_FEATURE, {}, table.features_size(), limits::terrain_features, "A table",
                    "pieces of terrain", found);
}

struct DrawnLength {
  terrain::Segment line;

  terrain::Box box() const { return terrain::Box::around(line); }
};

std::vector<DrawnLength> lengths_drawn(const wire::Table& table, wire::TerrainKind one, wire::TerrainKind other) {
  std::vector<DrawnLength> lengths;
  for (const wire::Feature& feature : table.features()) {
    const int corners = feature.kind() == one || feature.kind() == other ? feature.points_size() : 0;
    const auto corner = [&](int index) {
      return terrain::brought_in_range(from_wire(feature.points(index % corners)));
    };

    for (int index = feature.kind() == wire::TERRAIN_KIND_BUILDING ? 0 : 1; index < corners; ++index) {
      lengths.push_back({{corner(index + corners - 1), corner(index)}});
    }
  }
  return lengths;
}

// Each door is cut out of every wall that it lies on, so a heap of both would multiply into millions of lengths.
void check_opening_count(const wire::Table& table, Findings& found) {
  constexpr Length margin = inch / 10;
  const terrain::BoxTree openings(lengths_drawn(table, wire::TERRAIN_KIND_DOOR, wire::TERRAIN_KIND_WINDOW));

  int overlaps = 0;
  for (const DrawnLength& wall : lengths_drawn(table, wire::TERRAIN_KIND_HIGH_WALL, wire::TERRAIN_KIND_BUILDING)) {
    openings.each(terrain::Vicinity(wall.line, margin), [&](const DrawnLength& /*opening*/) { ++overlaps; });
    if (overlaps > limits::opening_overlaps) {
      found.error(Where{wire::SUBJECT_KIND_TABLE}.marked_at(to_wire(wall.line.from)),
                  "Too many walls, doors and windows lie on top of one another.", "Take out the copies.");
      return;
    }
  }
}

void check_outline_counts(const wire::Table& table, Findings& found) {
  for (int index = 0; index < table.objectives_size(); ++index) {
    check_corner_count(Where{wire::SUBJECT_KIND_OBJECTIVE, index}.with_key("points"), table.objectives(index).outline(),
                       limits::corners_of_outline, "An objective", found);
  }
  for (int index = 0; index < table.areas_size(); ++index) {
    check_corner_count(Where{wire::SUBJECT_KIND_AREA, index}.with_key("points"), table.areas(index).outline(),
                       limits::corners_of_area, "An area", found);
  }
  for (const wire::Zone& zone : table.zones()) {
    check_corner_count({wire::SUBJECT_KIND_ZONE, 0, zone.side(), "zone"}, zone.outline(), limits::corners_of_outline,
                       "A zone", found);
  }
}

}  // namespace

void check_counts(const wire::Draft& draft, Findings& found) {
  const wire::Table& table = draft.table();
  const bool is_campaign = draft.system() == "campaign";

  check_terrain_count(table, found);
  if (!found.has_errors()) {
    check_opening_count(table, found);
  }
  check_outline_counts(table, found);

  check_list_length(wire::SUBJECT_KIND_OBJECTIVE, {}, table.objectives_size(), limits::objectives, "A table",
                    "objectives", found);
  check_list_length(wire::SUBJECT_KIND_AREA, {}, table.areas_size(), is_campaign ? limits::regions : limits::areas,
                    "A map", is_campaign ? "regions" : "areas", found);
  check_list_length(wire::SUBJECT_KIND_CARD, {}, draft.cards_size(), limits::sequence_cards, "A set", "cards", found);
  check_list_length(wire::SUBJECT_KIND_SETTING, {}, draft.settings_size(), limits::settings_in_request, "A scenario",
                    "house rules", found);
  if (table.zones_size() > 2) {
    found.error({wire::SUBJECT_KIND_TABLE}, "A table can have 2 set-up zones at most.", "Keep one for each side.");
  }

  for (int side = 0; side < std::min(draft.sides_size(), 2); ++side) {
    check_list_length(wire::SUBJECT_KIND_PIECE, side, draft.sides(side).pieces_size(),
                      is_campaign ? limits::forces_a_side : limits::pieces_a_side, "A side",
                      is_campaign ? "forces" : "pieces", found);
    check_list_length(wire::SUBJECT_KIND_CARD, side, draft.sides(side).cards_size(), limits::sequence_cards, "A set",
                      "cards", found);
  }
}

void require_counts(const wire::Draft& draft) {
  Findings found;
  check_counts(draft, found);
  if (found.has_errors()) {
    throw Refusal(problem_text(found.all().front().problem));
  }
}

}  // namespace sandtable::scenarios
