#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/terrain/going.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/field_facts.hpp"
#include "scenarios/vocabulary.hpp"
#include "scenarios/walkways.hpp"

namespace sandtable::scenarios {
namespace {

struct Starter {
  Where where;
  std::string called;
  rules::Side side = 0;
  terrain::Place place;
  bool on_foot = true;
};

// Where the pieces start, and where they can get to from there.
class TableInspection {
 public:
  TableInspection(const wire::Draft& draft, const wire::SystemKit& kit, const rules::HouseValues& values,
                  Findings& found)
      : draft_(draft),
        kit_(kit),
        found_(found),
        numbers_(field_numbers_for(kit.system(), values)),
        landscape_(draft.table(), numbers_.terrain),
        him_(kit.piece() == "man" ? "him" : "it") {}

  void check_places() {
    for (const rules::Side side : rules::both_sides) {
      const auto& pieces = draft_.sides(static_cast<int>(side)).pieces();
      for (int index = 0; index < pieces.size(); ++index) {
        if (const wire::DraftPiece& piece = pieces[index]; piece.has_at() && is_near_the_table(piece.at())) {
          check_place({Where{wire::SUBJECT_KIND_PIECE, index, side, "at"}.marked_at(piece.at()),
                       fit_to_show(piece.name(), "A " + kit_.piece()),
                       side,
                       {from_wire(piece.at()), piece.on_roof()},
                       goes_on_foot(kit_.system(), piece.kind())});
        }
      }
    }
  }

  void check_ways() {
    if (!Walkways::can_be_worked_out(draft_.table(), landscape_)) {
      found_.warn({wire::SUBJECT_KIND_TABLE}, "The table is too intricate to check that everything can be reached.",
                  "Draw it more simply, or try it in play.");
      return;
    }

    ways_.push_back(ways_for(true));
    if (std::ranges::count(starters_, false, &Starter::on_foot) > 0) {
      ways_.push_back(ways_for(false));
    }
    check_zones_have_ground();
    check_objectives();
    if (is_on_the_table(0) && is_on_the_table(1)) {
      check_sides_can_meet();
    }
  }

 private:
  // The parts of the table, for pieces on foot or for vehicles.
  struct Ways {
    bool on_foot;
    Walkways walkways;

    // By side: where such pieces of it can start, and where any of its pieces can.
    std::array<Walkways::Parts, 2> starts;
    std::array<Walkways::Parts, 2> presence;
    std::vector<Walkways::Parts> objectives;
  };

  std::string side_called(rules::Side side) const {
    return fit_to_show(draft_.sides(static_cast<int>(side)).name(), fmt::format("Side {}", side + 1));
  }

  void check_place(const Starter& piece) {
    if (!has_its_roof(piece) || !has_ground_to_stand_on(piece)) {
      return;
    }

    const auto is_underfoot = [&](const Starter& other) {
      return other.place.on_roof == piece.place.on_roof && within(other.place.at, piece.place.at, numbers_.base - 1);
    };
    if (const auto other = std::ranges::find_if(starters_, is_underfoot); other != starters_.end()) {
      found_.warn(piece.where, fmt::format("{} stands on top of {}.", piece.called, other->called),
                  "Move them apart, or the game will.");
    }

    const wire::Outline* zone = sound_zone_of(draft_.table(), piece.side);
    if (zone != nullptr && !terrain::contains(*zone, piece.place.at)) {
      found_.warn(piece.where,
                  fmt::format("{} stands outside {}'s set-up zone.", piece.called, side_called(piece.side)),
                  fmt::format("Move {} into it, or widen it.", him_));
    }
    starters_.push_back(piece);
  }

  bool has_its_roof(const Starter& piece) {
    const terrain::Patch* building = landscape_.patch_at(piece.place.at, terrain::Kind::building);
    if (piece.place.on_roof && !can_start_on_a_roof(kit_.system())) {
      found_.error(piece.where, fmt::format("{} is a {}, and cannot start on a roof.", piece.called, kit_.piece()),
                   "Put it on the ground.");
      return false;
    }
    if (piece.place.on_roof && (building == nullptr || !building->flat_roof)) {
      found_.error(piece.where, fmt::format("{} is to start on a flat roof, but there is none there.", piece.called),
                   building == nullptr ? "Put him on the ground, or move him on to a building."
                                       : "Put him on the ground, or give the building a flat roof.");
      return false;
    }
    return true;
  }

  // The rules say whether it can stand there. This only words their reason.
  bool has_ground_to_stand_on(const Starter& piece) {
    const terrain::Walker walker{.from = piece.place, .base_width = numbers_.base, .on_foot = piece.on_foot};
    const std::optional<std::string_view> reason = terrain::Going(landscape_, walker).why_not_stand(piece.place.at);
    if (!reason) {
      return true;
    }

    const auto is_in = [&](terrain::Kind kind) {
      return !piece.place.on_roof && landscape_.patch_at(piece.place.at, kind) != nullptr;
    };
    const auto report = [&](std::string_view standing, std::string_view whither) {
      found_.error(piece.where, fmt::format("{} stands {}.", piece.called, standing),
                   fmt::format("Move {} {}.", him_, whither));
    };

    if (!landscape_.is_on_table(piece.place.at)) {
      report("off the table", "on to it");
    } else if (is_in(terrain::Kind::obstacle)) {
      report("inside an obstacle", "to open ground");
    } else if (is_in(terrain::Kind::building) && !piece.on_foot) {
      report("in a building, which only infantry can enter", "outside");
    } else if (is_in(terrain::Kind::water) && !is_in(terrain::Kind::road)) {
      report("in the water", "to dry ground");
    } else {
      found_.error(piece.where, fmt::format("{} cannot start there.", piece.called), *reason);
    }
    return false;
  }

  // A side can start wherever its pieces stand, and anywhere in its zone.
  Ways ways_for(bool on_foot) const {
    Ways ways{on_foot, Walkways(landscape_, on_foot)};
    for (const rules::Side side : rules::both_sides) {
      const wire::Outline* zone = sound_zone_of(draft_.table(), side);
      const Walkways::Parts in_zone = zone == nullptr ? Walkways::Parts() : ways.walkways.inside(*zone);
      bool has_such_pieces = false;

      ways.presence.at(side) = in_zone;
      for (const Starter& piece : starters_) {
        if (piece.side == side) {
          Walkways::Parts here = ways.walkways.at(piece.place.at);
          ways.presence.at(side).insert(here.begin(), here.end());
          if (piece.on_foot == on_foot) {
            ways.starts.at(side).merge(here);
            has_such_pieces = true;
          }
        }
      }
      if (has_such_pieces) {
        ways.starts.at(side).insert(in_zone.begin(), in_zone.end());
      }
    }

    for (const wire::Objective& objective : draft_.table().objectives()) {
      ways.objectives.push_back(ways.walkways.inside(objective.outline()));
    }
    return ways;
  }

  bool is_on_the_table(rules::Side side) const {
    return std::ranges::any_of(ways_, [&](const Ways& ways) { return !ways.starts.at(side).empty(); });
  }

  void check_zones_have_ground() {
    for (const rules::Side side : rules::both_sides) {
      const wire::Outline* zone = sound_zone_of(draft_.table(), side);
      if (zone != nullptr && ways_.front().walkways.inside(*zone).empty()) {
        found_.error(Where{wire::SUBJECT_KIND_ZONE, 0, side, "zone"}.marked_at(middle_of_outline(zone->points())),
                     fmt::format("There is nowhere to stand in {}'s set-up zone.", side_called(side)),
                     "Move it to open ground on the table.");
      }
    }
  }

  void check_objectives() {
    constexpr std::string_view open_a_way = "Add a door, a gap or a bridge, or move it.";

    for (int index = 0; index < draft_.table().objectives_size(); ++index) {
      const wire::Objective& objective = draft_.table().objectives(index);
      if (!is_sound_outline(objective.outline().points())) {
        continue;
      }

      const std::string called = fit_to_show(objective.name(), "the objective");
      const Where where = Where{wire::SUBJECT_KIND_OBJECTIVE, index}.with_key("points").marked_at(
          middle_of_outline(objective.outline().points()));
      const auto is_shut_out = [&](rules::Side side) {
        return is_on_the_table(side) && std::ranges::none_of(ways_, [&](const Ways& ways) {
                 return share_a_part(ways.starts.at(side), ways.objectives[index]);
               });
      };

      if (ways_.front().objectives[index].empty()) {
        found_.error(where, fmt::format("Nobody can reach {}: there is nowhere to stand in it.", called),
                     "Widen it, or move it to open ground on the table.");
      } else if (is_shut_out(0) && is_shut_out(1)) {
        found_.error(where, fmt::format("Nobody can reach {}.", called), open_a_way);
      } else if (is_shut_out(0) || is_shut_out(1)) {
        found_.warn(where, fmt::format("{} cannot reach {}.", side_called(is_shut_out(0) ? 0 : 1), called), open_a_way);
      }
    }
  }

  bool leads_somewhere(const Ways& ways, const Walkways::Parts& parts, rules::Side side) const {
    return share_a_part(parts, ways.presence.at(rules::enemy_of(side))) ||
           std::ranges::any_of(ways.objectives, [&](const auto& objective) { return share_a_part(parts, objective); });
  }

  // Sides that cannot meet can still fire, as across a river, so these are only warnings.
  void check_sides_can_meet() {
    constexpr std::string_view open_a_way = "Add a door, a gap or a bridge.";
    const bool can_meet = std::ranges::any_of(ways_, [](const Ways& ways) {
      return share_a_part(ways.starts[0], ways.presence[1]) || share_a_part(ways.starts[1], ways.presence[0]);
    });

    if (!can_meet) {
      const auto has_somewhere_to_go = [&](const Ways& ways) { return leads_somewhere(ways, ways.starts[0], 0); };
      const rules::Side side = std::ranges::any_of(ways_, has_somewhere_to_go) ? 1 : 0;
      Where where = Where::of_side(side);
      where.at = std::ranges::find(starters_, side, &Starter::side)->place.at;
      found_.warn(where,
                  fmt::format("{} is cut off from {}: there is no way between them.", side_called(side),
                              side_called(rules::enemy_of(side))),
                  open_a_way);
      return;
    }

    for (const Starter& piece : starters_) {
      const Ways& ways = piece.on_foot ? ways_.front() : ways_.back();
      const Walkways::Parts here = ways.walkways.at(piece.place.at);
      if (!here.empty() && !leads_somewhere(ways, here, piece.side)) {
        found_.warn(piece.where, fmt::format("{} is shut in, away from the enemy and every objective.", piece.called),
                    open_a_way);
      }
    }
  }

  const wire::Draft& draft_;
  const wire::SystemKit& kit_;
  Findings& found_;
  skirmish::FieldNumbers numbers_;
  terrain::Landscape landscape_;
  std::string_view him_;

  // The pieces that can stand where they are.
  std::vector<Starter> starters_;
  std::vector<Ways> ways_;
};

}  // namespace

void check_free_table(const wire::Draft& draft, const wire::SystemKit& kit, const rules::HouseValues& values,
                      Findings& found) {
  for (int side = 0; side < draft.sides_size(); ++side) {
    if (draft.sides(side).pieces().empty()) {
      found.error(Where::of_side(side).with_key("pieces"),
                  fmt::format("{} has no {}.", fit_to_show(draft.sides(side).name(), "A side"), kit.pieces()),
                  "Add at least one.");
    }
  }
  if (!has_sound_size(draft.table())) {
    return;
  }

  TableInspection inspection(draft, kit, values, found);
  inspection.check_places();

  // A door or bridge that is wrongly given would make good ground seem cut off.
  if (!found.has_error_in(wire::SUBJECT_KIND_FEATURE)) {
    inspection.check_ways();
  }
}

}  // namespace sandtable::scenarios
