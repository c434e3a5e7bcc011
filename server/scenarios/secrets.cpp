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

// Draws the pieces up in places that owe nothing to where they stood: in their zone, or else by their own edge.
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
    const wire::Table& table = scenario_.table();
    const wire::Outline* zone = sound_zone_of(table, side);
    const Point edge{side == 0 ? numbers_.base : table.width() - numbers_.base, table.depth() / 2};
    const Point middle = zone == nullptr ? edge : from_wire(middle_of_outline(zone->points()));

    side_ = side;
    placed_ = 0;
    centre_ = {std::clamp(middle.x, 0, table.width()), std::clamp(middle.y, 0, table.depth())};
    if (zone != nullptr) {
      place_where(numbers_.base, [&](Point at) { return terrain::contains(*zone, at); });
    }
    if (!worth_reaching_.empty()) {
      place_where(numbers_.base, [&](Point at) { return share_a_part(walkways_->at(at), worth_reaching_); });
    }

    // Any who are left after this are on a table so full that they could be nowhere else.
    place_where(numbers_.base / 4, [](Point /*at*/) { return true; });
  }

 private:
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
