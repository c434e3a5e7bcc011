#include "rules/island/retreat.hpp"

#include <map>

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

using Route = std::vector<AreaId>;

struct Retreats {
  // By the area that each ends in.
  std::map<AreaId, Route> by_land;

  // It ends in 0. Empty if no route reaches the sea.
  Route to_sea;
};

const Division& loser_of(const Battle& battle) {
  return battle.division(battle.game.retreating().division());
}

bool is_step_back(const Battle& battle, const Division& loser, AreaId from, AreaId to) {
  const Map& map = battle.map();
  if (division_in(battle.game, to, rules::enemy_of(loser.side())) != nullptr) {
    return false;
  }
  return loser.side() == invader ? map.steps_to_sea(to) < map.steps_to_sea(from)
                                 : map.steps_between(loser.area(), to) > map.steps_between(loser.area(), from);
}

// Every step goes further back, so the search ends.
Retreats retreats_of(const Battle& battle, const Division& loser) {
  Retreats found;
  std::map<AreaId, Route> going_on{{loser.area(), {loser.area()}}};

  for (int steps = 1; !going_on.empty(); ++steps) {
    for (const auto& [from, route] : std::exchange(going_on, {})) {
      const auto on_to = [&so_far = route](AreaId to) {
        Route longer = so_far;
        longer.push_back(to);
        return longer;
      };

      if (loser.side() == invader && battle.map().steps_to_sea(from) == 1) {
        found.to_sea = on_to(0);
      }
      for (const AreaId to : battle.map().area(from).neighbours()) {
        if (is_step_back(battle, loser, from, to)) {
          const bool ends = steps >= battle.numbers().melee.retreat && !division_in(battle.game, to, loser.side());
          (ends ? found.by_land : going_on).emplace(to, on_to(to));
        }
      }
    }
  }
  return found;
}

Route read_retreat(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kRetreating);
  const Division& loser = loser_of(battle);
  require(form.actor() == loser.id(), "It is {} that must retreat.", loser.name());
  const Retreats retreats = retreats_of(battle, loser);

  rules::Pick pick{
      .label = "To",
      .hint = "Retreat to which area?",
      .describe = [&](AreaId area) { return rules::Option{.label = battle.map().name(area)}; },
      .otherwise = fmt::format("{} cannot retreat there: each step must go {}, and none may meet the enemy.",
                               loser.name(), loser.side() == invader ? "nearer the sea" : "further from the fight"),
  };
  for (const auto& [area, route] : retreats.by_land) {
    pick.candidates.push_back(area);
  }
  return retreats.by_land.at(form.area(pick));
}

std::string retreat_text(const Battle& battle, const Route& route) {
  return fmt::format("{} retreats to {}", loser_of(battle).name(),
                     route.back() == 0 ? "the sea" : battle.map().name(route.back()));
}

void retreat_along(Play& play, const Route& route) {
  Division& loser = play.division(play.game.retreating().division());
  play.journal.tell("move", retreat_text(play.battle(), route))
      .side(loser.side())
      .actor(loser.id())
      .mark(route_mark(play.battle(), route, loser.side()));

  loser.set_area(route.back());
  if (route.back() == 0) {
    destroy(play, loser.id(), "is driven into the sea");
  }
}

}  // namespace

void add_retreat_offers(Offers& offers, const Battle& battle) {
  offers.push_back(step_offer(battle, wire::OFFER_KIND_MOVE, "retreat", "Retreat", loser_of(battle).id()));
}

wire::Preview ask_retreat(const Battle& battle, Form& form) {
  const Route route = read_retreat(battle, form);

  wire::Preview preview;
  preview.set_title(retreat_text(battle, route));
  *preview.add_marks() = route_mark(battle, route, form.side());
  *preview.add_marks() = ghost_mark(battle, loser_of(battle), route.back());
  preview.set_action("Retreat");
  preview.set_confirm(true);
  return preview;
}

void apply_retreat(Play& play, Form& form) {
  retreat_along(play, read_retreat(play.battle(), form));
  next_step(play);
}

bool retreat_if_no_choice(Play& play) {
  const Division& loser = loser_of(play.battle());
  const Retreats retreats = retreats_of(play.battle(), loser);
  if (retreats.by_land.size() > 1) {
    return false;
  }

  if (!retreats.by_land.empty()) {
    retreat_along(play, retreats.by_land.begin()->second);
  } else if (!retreats.to_sea.empty()) {
    retreat_along(play, retreats.to_sea);
  } else {
    destroy(play, loser.id(), "has nowhere to retreat");
  }
  next_step(play);
  return true;
}

}  // namespace sandtable::island
