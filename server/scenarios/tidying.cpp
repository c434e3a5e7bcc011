#include <algorithm>

#include "rules/systems.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// Text that was pasted from a word processor has tabs, and may have Windows's line ends.
std::string tidy_paragraphs(const std::string& text) {
  std::string tidy;
  for (const char letter : without_outer_spaces(text)) {
    while (letter == '\n' && (tidy.ends_with(' ') || tidy.ends_with('\r'))) {
      tidy.pop_back();
    }
    tidy += letter == '\t' ? ' ' : letter;
  }
  return tidy;
}

template <typename Named>
void tidy_name(Named& named) {
  named.set_name(without_outer_spaces(named.name()));
}

template <typename List, typename... Equal>
void drop_repeats(List& list, const Equal&... equal) {
  list.erase(std::unique(list.begin(), list.end(), equal...), list.end());
}

// People often close an outline by repeating its first point.
void tidy_points(WirePoints& points, bool is_outline) {
  const auto is_same = [](const wire::Point& one, const wire::Point& other) {
    return from_wire(one) == from_wire(other);
  };

  drop_repeats(points, is_same);
  if (is_outline && points.size() > 1 && is_same(points[0], points[points.size() - 1])) {
    points.RemoveLast();
  }
}

void tidy_area(wire::Area& area) {
  tidy_name(area);
  tidy_points(*area.mutable_outline()->mutable_points(), true);
  std::sort(area.mutable_neighbours()->begin(), area.mutable_neighbours()->end());
  drop_repeats(*area.mutable_neighbours());

  std::vector<std::string> roles;
  for (const std::string& role : area.roles()) {
    roles.push_back(as_keyword(role));
  }
  std::ranges::stable_sort(roles, {}, [](const std::string& role) { return std::ranges::find(role_words(), role); });
  drop_repeats(roles);
  area.mutable_roles()->Assign(roles.begin(), roles.end());
}

void tidy_backdrop(wire::Table& table) {
  wire::Backdrop& backdrop = *table.mutable_backdrop();
  backdrop.set_file_name(without_outer_spaces(backdrop.file_name()));
  backdrop.mutable_corner();

  if (backdrop.file_name().empty() && backdrop.picture().empty()) {
    table.clear_backdrop();
  } else if (backdrop.file_name().empty()) {
    backdrop.set_file_name("picture");
  }
}

void tidy_table(wire::Table& table) {
  const std::string ground = as_keyword(table.ground());
  table.set_ground(ground.empty() ? ground_words().front() : ground);
  tidy_backdrop(table);

  for (wire::Feature& feature : *table.mutable_features()) {
    const KindOfTerrain* kind = terrain_of_kind(feature.kind());
    tidy_name(feature);
    feature.set_style(as_keyword(feature.style()));
    tidy_points(*feature.mutable_points(), kind != nullptr && !kind->is_line);
  }
  for (wire::Objective& objective : *table.mutable_objectives()) {
    tidy_name(objective);
    tidy_points(*objective.mutable_outline()->mutable_points(), true);
  }
  for (wire::Zone& zone : *table.mutable_zones()) {
    tidy_points(*zone.mutable_outline()->mutable_points(), true);
  }
  if (table.zones_size() == 2 && table.zones(0).side() > table.zones(1).side()) {
    table.mutable_zones()->SwapElements(0, 1);
  }
  std::ranges::for_each(*table.mutable_areas(), tidy_area);
}

void tidy_piece(wire::DraftPiece& piece, bool is_force) {
  tidy_name(piece);
  piece.set_kind(as_keyword(piece.kind()));
  if (!is_force) {
    piece.clear_area();
    return;
  }

  piece.clear_team();
  piece.clear_at();
  piece.clear_on_roof();
  piece.clear_cards();
  if (piece.kind().empty()) {
    piece.set_kind("medium-tanks");
  }
}

// Each region has one table, whose rules are its caption. An island's areas have none of that.
void tidy_regions(wire::Draft& draft, bool is_campaign) {
  std::vector<std::string> tables(draft.region_tables().begin(), draft.region_tables().end());
  tables.resize(draft.table().areas_size());
  draft.clear_region_tables();

  for (int index = 0; index < draft.table().areas_size(); ++index) {
    wire::Area& area = *draft.mutable_table()->mutable_areas(index);
    area.clear_caption();
    if (!is_campaign) {
      area.clear_points();
      area.clear_base_of();
      continue;
    }

    draft.add_region_tables(as_keyword(tables[index]));
    if (const state::Scenario* table = find_shipped_table(draft.region_tables(index))) {
      area.set_caption(std::string(rules::find_system(table->system()).title));
    }
  }
}

}  // namespace

wire::Draft tidied(wire::Draft draft) {
  const wire::SystemKit* kit = likely_kit(draft.system());
  const bool is_campaign = kit != nullptr && kit->layout() == wire::LAYOUT_REGIONS;

  draft.DiscardUnknownFields();
  draft.set_title(without_outer_spaces(draft.title()));
  draft.set_system(as_keyword(draft.system()));
  draft.set_summary(without_outer_spaces(draft.summary()));
  draft.set_briefing(tidy_paragraphs(draft.briefing()));
  tidy_table(*draft.mutable_table());
  tidy_regions(draft, is_campaign);
  std::ranges::for_each(*draft.mutable_cards(), tidy_name<wire::DraftCard>);

  for (wire::Setting& setting : *draft.mutable_settings()) {
    setting.set_value(without_outer_spaces(setting.value()));
  }
  for (wire::DraftSide& side : *draft.mutable_sides()) {
    tidy_name(side);
    side.set_secret_briefing(tidy_paragraphs(side.secret_briefing()));
    std::ranges::for_each(*side.mutable_cards(), tidy_name<wire::DraftCard>);
    for (wire::DraftPiece& piece : *side.mutable_pieces()) {
      tidy_piece(piece, is_campaign);
    }
  }
  return draft;
}

}  // namespace sandtable::scenarios
