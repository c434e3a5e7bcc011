#include "scenarios/drafts.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/library.hpp"

namespace sandtable::scenarios {
namespace {

// A draft's cards and pieces have the same fields as a stored scenario's, which clients must not be given.
template <typename From, typename To>
void copy_cards(const From& cards, To& copies) {
  for (const auto& card : cards) {
    auto& copy = *copies.Add();
    copy.set_name(card.name());
    copy.set_move(card.move());
    copy.set_enemy_fire(card.enemy_fire());
    copy.set_own_fire(card.own_fire());
    copy.set_rally(card.rally());
    copy.set_remove_figures(card.remove_figures());
  }
}

template <typename From, typename To>
void copy_pieces(const From& pieces, To& copies) {
  for (const auto& piece : pieces) {
    auto& copy = *copies.Add();
    copy.set_name(piece.name());
    copy.set_team(piece.team());
    copy.set_kind(piece.kind());
    copy.set_on_roof(piece.on_roof());
    copy.set_cards(piece.cards());
    copy.set_area(piece.area());
    if (piece.has_at()) {
      *copy.mutable_at() = piece.at();
    }
  }
}

template <typename From, typename To>
void copy_all_but_pieces(const From& scenario, To& copy) {
  copy.set_title(scenario.title());
  copy.set_system(scenario.system());
  copy.set_summary(scenario.summary());
  copy.set_briefing(scenario.briefing());
  *copy.mutable_table() = scenario.table();
  *copy.mutable_settings() = scenario.settings();
  copy_cards(scenario.cards(), *copy.mutable_cards());
  if (scenario.has_first_side()) {
    copy.set_first_side(scenario.first_side());
  }

  for (const auto& side : scenario.sides()) {
    auto& copied = *copy.add_sides();
    copied.set_name(side.name());
    copied.set_secret_briefing(side.secret_briefing());
    copy_cards(side.cards(), *copied.mutable_cards());
  }
}

// They are named for their side and numbered: "Grey 1".
void raise_divisions(std::uint32_t divisions, state::Force& force) {
  for (std::uint32_t number = 1; number <= divisions; ++number) {
    state::Trooper& division = *force.add_troopers();
    division.set_name(fmt::format("{} {}", force.name(), number));
    division.set_team(number);
    division.set_kind("division");
  }
}

// Regions that have the same table share one copy.
void copy_region_tables(const wire::Draft& draft, state::Scenario& scenario) {
  for (const std::string& name : draft.region_tables()) {
    const auto& copied = scenario.tables();
    const auto index = std::ranges::find(copied, name, &state::Scenario::name) - copied.begin();
    if (index == copied.size()) {
      *scenario.add_tables() = *find_shipped_table(name);
    }
    scenario.add_table_of_region(index);
  }
}

}  // namespace

wire::Draft draft_of(const state::Scenario& scenario) {
  wire::Draft draft;
  copy_all_but_pieces(scenario, draft);

  for (int side = 0; side < scenario.sides_size(); ++side) {
    if (kit_of(scenario.system()).layout() == wire::LAYOUT_AREAS) {
      draft.mutable_sides(side)->set_divisions(scenario.sides(side).troopers_size());
    } else {
      copy_pieces(scenario.sides(side).troopers(), *draft.mutable_sides(side)->mutable_pieces());
    }
  }
  for (const std::uint32_t index : scenario.table_of_region()) {
    draft.add_region_tables(scenario.tables().at(static_cast<int>(index)).name());
  }
  return draft;
}

state::Scenario unchecked_scenario_of(std::string_view name, const wire::Draft& draft) {
  state::Scenario scenario;
  scenario.set_name(std::string(name));
  copy_all_but_pieces(draft, scenario);

  for (int side = 0; side < draft.sides_size(); ++side) {
    copy_pieces(draft.sides(side).pieces(), *scenario.mutable_sides(side)->mutable_troopers());
    raise_divisions(draft.sides(side).divisions(), *scenario.mutable_sides(side));
  }
  copy_region_tables(draft, scenario);
  return scenario;
}

state::Scenario scenario_of(std::string_view name, const wire::Draft& draft) {
  const wire::Draft tidy = tidied(draft);
  if (const Findings found = findings_in(tidy, Scrutiny::whole); found.has_errors()) {
    throw Refusal(problem_text(found.all().front().problem));
  }
  return unchecked_scenario_of(name, tidy);
}

}  // namespace sandtable::scenarios
