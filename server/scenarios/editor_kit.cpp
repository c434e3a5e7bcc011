#include "scenarios/editor_kit.hpp"

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/armour/numbers.hpp"
#include "rules/burst_fire/battle.hpp"
#include "rules/campaign/fielding.hpp"
#include "rules/fire_teams/numbers.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/snap_shot/numbers.hpp"
#include "rules/systems.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/field_facts.hpp"
#include "scenarios/library.hpp"

namespace sandtable::scenarios {
namespace {

void add_piece_kind(wire::SystemKit& kit, std::string_view name, std::string_view title, std::string role) {
  wire::PieceKind& kind = *kit.add_kinds();
  kind.set_name(std::string(name));
  kind.set_title(std::string(title));
  kind.set_role(std::move(role));
}

void equip_men(wire::SystemKit& kit, std::span<const skirmish::WeaponName> weapons, std::string_view team) {
  kit.set_layout(wire::LAYOUT_FREE_TABLE);
  kit.set_team(std::string(team));

  for (const skirmish::WeaponName& weapon : weapons) {
    const std::string_view title = weapon.key == skirmish::smg.key   ? "Sub-machine gun"
                                   : weapon.key == skirmish::lmg.key ? "Light machine gun"
                                                                     : weapon.label;
    add_piece_kind(kit, weapon.key, title, skirmish::soldier_art(state::POSE_STANDING, weapon.art));
  }
}

void equip_units(wire::SystemKit& kit, const rules::System& system) {
  kit.set_layout(wire::LAYOUT_FREE_TABLE);
  kit.set_team("team");

  const int tokens = rules::read_numbers(armour::declare_numbers, rules::HouseValues(system.house_rules)).tokens;
  for (const armour::TypeName& type : armour::type_names) {
    add_piece_kind(kit, type.key, type.label, fmt::format("unit-{}-{}", type.art, tokens));
  }
}

void equip_forces(wire::SystemKit& kit) {
  kit.set_layout(wire::LAYOUT_REGIONS);
  for (const std::string_view type : campaign::battalion_types) {
    add_piece_kind(kit, type, armour::name_of(armour::find_type(type)).label, "force");
  }
}

void add_blank_zone(wire::Table& table, rules::Side side) {
  constexpr Length margin = inch;
  constexpr Length zone_width = 8 * inch;
  const Length west = side == 0 ? margin : table.width() - margin - zone_width;
  const Length south = table.depth() - margin;

  wire::Zone& zone = *table.add_zones();
  zone.set_side(side);
  for (const Point corner :
       {Point{west, margin}, Point{west + zone_width, margin}, Point{west + zone_width, south}, Point{west, south}}) {
    *zone.mutable_outline()->add_points() = to_wire(corner);
  }
}

// Six feet by four, the usual table of a club.
wire::Draft blank_for(const wire::SystemKit& kit) {
  const bool is_island = kit.layout() == wire::LAYOUT_AREAS;
  const bool is_free_table = kit.layout() == wire::LAYOUT_FREE_TABLE;

  wire::Draft draft;
  draft.set_title(is_free_table ? "A new battle" : is_island ? "A new island" : "A new campaign");
  draft.set_system(kit.system());
  draft.add_sides()->set_name(is_island ? "Grey" : "Blue");
  draft.add_sides()->set_name(is_island ? "Brown" : "Red");

  wire::Table& table = *draft.mutable_table();
  table.set_width(72 * inch);
  table.set_depth(48 * inch);
  table.set_ground(is_free_table ? "grass" : "sea");
  if (is_free_table) {
    add_blank_zone(table, 0);
    add_blank_zone(table, 1);
  }
  if (is_island) {
    draft.mutable_sides(0)->set_divisions(12);
    draft.mutable_sides(1)->set_divisions(8);
  }
  return draft;
}

wire::SystemKit make_kit(const rules::System& system) {
  wire::SystemKit kit;
  kit.set_system(std::string(system.name));
  kit.set_title(std::string(system.title));
  kit.set_piece(std::string(system.piece));
  kit.set_pieces(std::string(system.pieces));
  if (std::ranges::count(system.house_rules, "game.turns", &rules::HouseRule::name) > 0) {
    kit.set_turn_limit("game.turns");
  }

  if (system.name == "fire-teams") {
    equip_men(kit, fire_teams::weapon_names, "team");
    kit.set_has_side_that_starts(true);
  } else if (system.name == "burst-fire") {
    equip_men(kit, burst_fire::weapon_names, burst_fire::squad_word);
  } else if (system.name == "snap-shot") {
    equip_men(kit, snap_shot::weapon_names, "team");
    kit.set_pieces_have_cards(true);
  } else if (system.name == "armour") {
    equip_units(kit, system);
    kit.set_has_side_that_starts(true);
  } else if (system.name == "island") {
    kit.set_layout(wire::LAYOUT_AREAS);
    kit.set_has_side_that_starts(true);
  } else if (system.name == "campaign") {
    equip_forces(kit);
  } else {
    throw std::logic_error(fmt::format("the editor has no kit for {}", system.name));
  }

  *kit.mutable_blank() = blank_for(kit);
  return kit;
}

// They are kept apart from the rest of the editor's kit, since reading the shipped tables needs them.
const std::vector<wire::SystemKit>& system_kits() {
  static const std::vector<wire::SystemKit> kits = [] {
    std::vector<wire::SystemKit> made;
    for (const rules::System* system : rules::all_systems()) {
      made.push_back(make_kit(*system));
    }
    return made;
  }();
  return kits;
}

void add_sightings(const wire::Draft& draft, const terrain::Ground& ground, const terrain::Head& viewer,
                   wire::Sight& sight) {
  std::uint32_t number = 0;
  for (int side = 0; side < std::min(draft.sides_size(), 2); ++side) {
    for (const wire::DraftPiece& piece : draft.sides(side).pieces()) {
      const terrain::Head target{{from_wire(piece.at()), piece.on_roof()}, viewer.height};
      ++number;

      if (piece.has_at() && ground.is_on_table(target.place.at) && target.place.at != viewer.place.at &&
          ground.sees(viewer, target)) {
        wire::Sighting& sighting = *sight.add_seen();
        sighting.set_piece(number);
        sighting.set_text(fmt::format("{} in{}", distance(viewer.place.at, target.place.at) / inch,
                                      ground.gives_cover(target.place, viewer.place) ? ", in cover" : ""));
      }
    }
  }
}

bool is_on_a_roof_at(const wire::Draft& draft, Point at) {
  return std::ranges::any_of(draft.sides(), [&](const wire::DraftSide& side) {
    return std::ranges::any_of(
        side.pieces(), [&](const wire::DraftPiece& piece) { return piece.on_roof() && from_wire(piece.at()) == at; });
  });
}

}  // namespace

const wire::EditorKit& editor_kit() {
  static const wire::EditorKit kit = [] {
    wire::EditorKit made;
    made.mutable_systems()->Add(system_kits().begin(), system_kits().end());
    for (const std::string& name : table_names()) {
      *made.add_region_tables() = describe(*find_shipped_table(name));
    }
    made.set_request_bytes(limits::editor_request_bytes);
    return made;
  }();
  return kit;
}

const wire::SystemKit& kit_of(std::string_view system) {
  return *std::ranges::find(system_kits(), rules::find_system(system).name, &wire::SystemKit::system);
}

wire::Sight look_in_draft(const wire::Draft& draft, const wire::Point& from) {
  const wire::Draft tidy = tidied(draft);
  const wire::SystemKit& kit = kit_of(tidy.system());
  require(kit.layout() == wire::LAYOUT_FREE_TABLE, "Only a free table has lines of sight.");
  require(has_sound_size(tidy.table()), "Mend the table's size first.");
  require_counts(tidy);

  Findings found;
  const skirmish::FieldNumbers numbers = field_numbers_for(kit.system(), check_house_rules(tidy, kit, found));
  const terrain::Ground ground(tidy.table(), numbers.terrain);
  require(ground.is_on_table(from_wire(from)), "That is off the table.");
  const terrain::Head viewer{{from_wire(from), is_on_a_roof_at(tidy, from_wire(from))}, numbers.head.standing};

  wire::Sight sight;
  *sight.mutable_ground() = ground.field_of_view(viewer, viewer.height);
  add_sightings(tidy, ground, viewer, sight);
  sight.set_text(
      fmt::format("A {} here sees {}.", kit.piece(),
                  sight.seen().empty() ? "no " + kit.pieces() : counted(sight.seen_size(), kit.piece(), kit.pieces())));
  return sight;
}

}  // namespace sandtable::scenarios
