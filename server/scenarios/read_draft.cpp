#include "scenarios/read_draft.hpp"

#include <fmt/format.h>

#include "common/limits.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

void read_backdrop(const Section& section, wire::Table& table) {
  if (section.has("picture_at") || section.has("picture_width") || section.has("picture_depth")) {
    section.needing("picture");
  }

  wire::Backdrop& backdrop = *table.mutable_backdrop();
  backdrop.set_file_name(section.text("picture"));
  *backdrop.mutable_corner() = section.point("picture_at").value_or(wire::Point());
  backdrop.set_width(section.length("picture_width", table.width()));
  backdrop.set_depth(section.length("picture_depth", table.depth()));
}

wire::Feature read_feature(const Section& section) {
  std::vector<std::string> kinds;
  for (const KindOfTerrain& kind : kinds_of_terrain()) {
    kinds.push_back(kind.name);
  }

  wire::Feature feature;
  if (const std::optional<std::size_t> kind = section.needing("kind").one_of("kind", kinds)) {
    feature.set_kind(kinds_of_terrain()[*kind].kind);
  }
  feature.set_name(section.text("name"));
  feature.set_style(section.text("style"));
  feature.set_height(section.length("height"));
  feature.set_width(section.length("width"));
  feature.set_flat_roof(section.flag("flat_roof"));
  *feature.mutable_points() = section.points("points");
  return feature;
}

wire::Table read_table(const Section& file) {
  const Section size =
      file.section("table", {wire::SUBJECT_KIND_TABLE}, "the table",
                   {"width", "depth", "ground", "picture", "picture_at", "picture_width", "picture_depth"});
  wire::Table table;
  table.set_width(size.length("width"));
  table.set_depth(size.length("depth"));
  table.set_ground(size.text("ground"));
  read_backdrop(size, table);

  for (const Section& section : file.sections("terrain", {wire::SUBJECT_KIND_FEATURE}, "a terrain feature",
                                              {"kind", "name", "points", "height", "width", "flat_roof", "style"})) {
    *table.add_features() = read_feature(section);
  }

  for (const Section& section : file.sections("objective", {wire::SUBJECT_KIND_OBJECTIVE}, "an objective",
                                              {"name", "victory_points", "points"})) {
    wire::Objective& objective = *table.add_objectives();
    objective.set_name(section.text("name"));
    objective.set_points(section.needing("victory_points").number("victory_points"));
    *objective.mutable_outline()->mutable_points() = section.points("points");
  }
  return table;
}

// Empty past the limit, where looking names up would be slow and the count is the one problem worth telling.
template <typename List>
std::vector<std::string> names_to_choose_from(const List& list, int most) {
  std::vector<std::string> names;
  for (int index = 0; index < list.size() && list.size() <= most; ++index) {
    names.push_back(without_outer_spaces(list[index].name()));
  }
  return names;
}

void read_areas(const std::vector<Section>& sections, bool is_campaign, wire::Draft& draft) {
  wire::Table& table = *draft.mutable_table();
  for (const Section& section : sections) {
    wire::Area& area = *table.add_areas();
    area.set_id(table.areas_size());
    area.set_name(section.text("name"));
    *area.mutable_outline()->mutable_points() = section.points("points");
    if (const std::optional<wire::Point> centre = section.point("at")) {
      *area.mutable_centre() = *centre;
    }
    for (std::string& role : section.texts("is")) {
      area.add_roles(std::move(role));
    }
    if (is_campaign) {
      area.set_points(section.needing("victory_points").number("victory_points"));
      draft.add_region_tables(section.text("table"));
    }
  }

  const std::vector<std::string> names = names_to_choose_from(table.areas(), limits::areas);
  for (int index = 0; index < std::ssize(names); ++index) {
    for (const std::size_t neighbour : sections[index].some_of("next_to", names)) {
      table.mutable_areas(index)->add_neighbours(neighbour + 1);
    }
  }
}

void read_map(const Section& file, bool is_campaign, wire::Draft& draft) {
  const Where first{wire::SUBJECT_KIND_AREA};
  if (is_campaign && file.has("area")) {
    file.report("area", "A campaign has regions, and no areas.", "Head each with [[region]].");
  } else if (!is_campaign && file.has("region")) {
    file.report("region", "Only a campaign has regions.", "Head each with [[area]], or write system = \"campaign\".");
  }

  read_areas(is_campaign ? file.sections("region", first, "a region",
                                         {"name", "table", "victory_points", "is", "at", "next_to", "points"})
                         : file.sections("area", first, "an area", {"name", "is", "at", "next_to", "points"}),
             is_campaign, draft);
}

google::protobuf::RepeatedPtrField<wire::DraftCard> read_cards(const Section& owner,
                                                               std::optional<std::uint32_t> side) {
  google::protobuf::RepeatedPtrField<wire::DraftCard> cards;
  for (const Section& section : owner.sections("card", {wire::SUBJECT_KIND_CARD, 0, side}, "a card",
                                               {"name", "move", "enemy_fire", "own_fire", "rally", "remove_figures"})) {
    const auto most = [&](std::string_view step) { return section.needing(step).number(step); };

    wire::DraftCard& card = *cards.Add();
    card.set_name(section.text("name"));
    card.set_move(most("move"));
    card.set_enemy_fire(most("enemy_fire"));
    card.set_own_fire(most("own_fire"));
    card.set_rally(most("rally"));
    card.set_remove_figures(most("remove_figures"));
  }
  return cards;
}

wire::DraftPiece read_piece(const Section& section) {
  if (section.has("weapon") && section.has("type")) {
    section.report("type", "A man has a weapon and a unit has a type, but nothing has both.", "Take one of them out.");
  }

  wire::DraftPiece piece;
  piece.set_name(section.text("name"));
  piece.set_team(section.number("team", 1));
  piece.set_kind(section.text(section.has("weapon") ? "weapon" : "type"));
  piece.set_on_roof(section.flag("on_roof"));
  piece.set_cards(section.number("cards"));
  if (const std::optional<wire::Point> at = section.point("at")) {
    *piece.mutable_at() = *at;
  }
  return piece;
}

void read_force(const Section& section, std::uint32_t side, wire::Draft& draft) {
  wire::DraftSide& force = *draft.mutable_sides(static_cast<int>(side));
  if (section.has("divisions") && section.has("pieces")) {
    section.report("divisions", "A side has divisions or pieces, not both.", "Only an island has divisions.");
  }

  force.set_divisions(section.number("divisions"));
  *force.mutable_cards() = read_cards(section, side);
  for (const Section& piece : section.sections("pieces", {wire::SUBJECT_KIND_PIECE, 0, side}, "a piece",
                                               {"name", "team", "weapon", "type", "at", "on_roof", "cards"})) {
    *force.add_pieces() = read_piece(piece);
  }

  if (section.has("zone")) {
    wire::Zone& zone = *draft.mutable_table()->add_zones();
    zone.set_side(side);
    *zone.mutable_outline()->mutable_points() = section.points("zone");
  }
}

void read_army(const Section& section, std::uint32_t side, wire::Draft& draft) {
  const std::vector<std::string> regions = names_to_choose_from(draft.table().areas(), limits::areas);
  const auto region_named = [&](const Section& owner, std::string_view key) {
    return regions.empty() ? std::nullopt : owner.one_of(key, regions);
  };

  if (const std::optional<std::size_t> index = region_named(section, "base")) {
    wire::Area& base = *draft.mutable_table()->mutable_areas(static_cast<int>(*index));
    if (base.has_base_of()) {
      section.report("base", "The two sides need different bases.", "Choose another region.");
    } else {
      base.set_base_of(side);
    }
  }

  for (const Section& listed_force :
       section.sections("forces", {wire::SUBJECT_KIND_PIECE, 0, side}, "a force", {"name", "region", "type"})) {
    wire::DraftPiece& force = *draft.mutable_sides(static_cast<int>(side))->add_pieces();
    force.set_name(listed_force.text("name"));
    force.set_kind(listed_force.text("type"));
    if (const std::optional<std::size_t> index = region_named(listed_force, "region")) {
      force.set_area(*index + 1);
    }
  }
}

void read_sides(const Section& file, bool is_campaign, wire::Draft& draft) {
  const std::vector<Section> sides =
      is_campaign
          ? file.sections("side", Where::of_side(0), "a campaign's side", {"name", "secret_briefing", "base", "forces"})
          : file.sections("side", Where::of_side(0), "a side",
                          {"name", "secret_briefing", "zone", "pieces", "divisions", "card"});

  for (const Section& section : sides) {
    wire::DraftSide& side = *draft.add_sides();
    side.set_name(section.text("name"));
    side.set_secret_briefing(section.text("secret_briefing"));
  }
  for (std::uint32_t side = 0; side < std::min<std::size_t>(sides.size(), 2); ++side) {
    (is_campaign ? read_army : read_force)(sides[side], side, draft);
  }

  if (sides.size() == 2) {
    if (const std::optional<std::size_t> first = file.one_of("first_side", names_to_choose_from(draft.sides(), 2))) {
      draft.set_first_side(*first);
    }
  }
}

}  // namespace

DraftInFile read_draft(const toml::table& document) {
  DraftInFile read{.reading = Reading({"format", "title", "system", "summary", "briefing", "first_side"})};
  const Section file(read.reading, document, {}, "a scenario",
                     {"format", "title", "system", "summary", "briefing", "first_side", "rules", "table", "terrain",
                      "objective", "area", "region", "card", "side"});

  wire::Draft& draft = read.draft;
  draft.set_title(file.text("title"));
  draft.set_system(file.text("system"));
  draft.set_summary(file.text("summary"));
  draft.set_briefing(file.text("briefing"));

  const wire::SystemKit* kit = likely_kit(draft.system());
  const bool is_campaign = kit == nullptr ? file.has("region") : kit->layout() == wire::LAYOUT_REGIONS;
  *draft.mutable_table() = read_table(file);
  read_map(file, is_campaign, draft);
  *draft.mutable_cards() = read_cards(file, std::nullopt);
  read_sides(file, is_campaign, draft);

  for (PlacedSetting& placed : file.settings("rules")) {
    *draft.add_settings() = std::move(placed.setting);
    read.places_of_settings.push_back(placed.place);
  }
  return read;
}

}  // namespace sandtable::scenarios
