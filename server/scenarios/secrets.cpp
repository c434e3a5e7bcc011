#include <algorithm>

#include "rules/terrain/going.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/field_facts.hpp"
#include "scenarios/library.hpp"
#include "scenarios/walkways.hpp"

namespace sandtable::scenarios {
namespace {

bool hides_movement(const state::Scenario& scenario) {
  return kit_of(scenario.system()).layout() == wire::LAYOUT_FREE_TABLE && !scenario.settings().empty() &&
         field_numbers_for(scenario.system(), house_values(scenario)).hidden_movement;
}

// Visits the points of a square grid, ring after ring from the centre, while `visit` gives true.
template <typename Visit>
void spiral_out(Point centre, Length spacing, Length furthest, const Visit& visit) {
  for (int ring = 0; ring * spacing <= furthest; ++ring) {
    for (int south = -ring; south <= ring; ++south) {
      for (int east = -ring; east <= ring; east += std::abs(south) == ring ? 1 : 2 * ring) {
        if (!visit(centre + Point{east * spacing, south * spacing})) {
          return;
        }
      }
    }
  }
}

// Draws the pieces up in places that owe nothing to where they stood.
class OpenRanks {
 public:
  explicit OpenRanks(state::Scenario& scenario)
      : scenario_(scenario),
        numbers_(field_numbers_for(scenario.system(), house_values(scenario))),
        landscape_(scenario.table(), numbers_.terrain) {
    if (Walkways::can_be_worked_out(scenario.table(), landscape_)) {
      walkways_.emplace(landscape_, true);
      for (const wire::Objective& objective : scenario.table().objectives()) {
        worth_reaching_.merge(walkways_->inside(objective.outline()));
      }
    }
  }

  void draw_up(rules::Side side) {
    const wire::Outline* zone = sound_zone_of(scenario_.table(), side);
    const wire::Outline* enemy_zone = sound_zone_of(scenario_.table(), rules::enemy_of(side));
    const auto is_clear_of_enemy = [&](Point at) {
      return enemy_zone == nullptr || !terrain::contains(*enemy_zone, at);
    };

    side_ = side;
    placed_ = 0;
    centre_ = rallying_point(zone, enemy_zone);
    if (zone != nullptr) {
      place_where(numbers_.base, [&](Point at) { return terrain::contains(*zone, at); });
    }
    if (!worth_reaching_.empty()) {
      place_where(numbers_.base,
                  [&](Point at) { return share_a_part(walkways_->at(at), worth_reaching_) && is_clear_of_enemy(at); });
    }
    if (enemy_zone != nullptr) {
      place_where(numbers_.base, is_clear_of_enemy);
    }

    // Any who are left after this are on a table so full that they could be nowhere else.
    place_where(numbers_.base / 4, [](Point /*at*/) { return true; });
  }

 private:
  // The middle of the side's zone, or else the point opposite the enemy's, or else the west or east edge.
  Point rallying_point(const wire::Outline* zone, const wire::Outline* enemy_zone) const {
    const Point size{scenario_.table().width(), scenario_.table().depth()};

    Point point{side_ == 0 ? numbers_.base : size.x - numbers_.base, size.y / 2};
    if (zone != nullptr) {
      point = from_wire(middle_of_outline(zone->points()));
    } else if (enemy_zone != nullptr) {
      point = size - from_wire(middle_of_outline(enemy_zone->points()));
    }
    return {std::clamp(point.x, 0, size.x), std::clamp(point.y, 0, size.y)};
  }

  template <typename Test>
  void place_where(Length spacing, const Test& is_wanted) {
    auto& pieces = *scenario_.mutable_sides(static_cast<int>(side_))->mutable_troopers();
    const Length furthest = std::max(scenario_.table().width(), scenario_.table().depth());

    spiral_out(centre_, spacing, furthest, [&](Point at) {
      if (placed_ < pieces.size() && landscape_.is_on_table(at) && is_wanted(at) && has_room(pieces[placed_], at)) {
        *pieces[placed_].mutable_at() = to_wire(at);
        pieces[placed_++].clear_on_roof();
        walker_.friends.push_back({at, numbers_.base});
      }
      return placed_ < pieces.size();
    });
  }

  bool has_room(const state::Trooper& piece, Point at) {
    walker_.from = {at};
    walker_.base_width = numbers_.base;
    walker_.on_foot = goes_on_foot(scenario_.system(), piece.kind());
    return !terrain::Going(landscape_, walker_).why_not_stand(at);
  }

  state::Scenario& scenario_;
  skirmish::FieldNumbers numbers_;
  terrain::Landscape landscape_;
  std::optional<Walkways> walkways_;
  Walkways::Parts worth_reaching_;

  // Its friends are all who have been placed, of either side.
  terrain::Walker walker_;
  rules::Side side_ = 0;
  Point centre_;
  int placed_ = 0;
};

}  // namespace

bool has_secrets(const state::Scenario& scenario) {
  const auto has_its_own = [](const state::Force& force) {
    return !force.secret_briefing().empty() || !force.cards().empty();
  };
  return std::ranges::any_of(scenario.sides(), has_its_own) ||
         (hides_movement(scenario) && without_secrets(scenario).SerializeAsString() != scenario.SerializeAsString());
}

state::Scenario without_secrets(state::Scenario scenario) {
  for (state::Force& force : *scenario.mutable_sides()) {
    force.clear_secret_briefing();
    force.clear_cards();
  }

  if (hides_movement(scenario)) {
    OpenRanks ranks(scenario);
    for (const rules::Side side : rules::both_sides) {
      ranks.draw_up(side);
    }
  }
  return scenario;
}

}  // namespace sandtable::scenarios
