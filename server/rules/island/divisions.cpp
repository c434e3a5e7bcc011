#include "rules/island/divisions.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::island {

const Division* division_in(const Game& game, AreaId area, Side side) {
  for (const Division& division : game.divisions()) {
    if (division.area() == area && division.side() == side) {
      return &division;
    }
  }
  return nullptr;
}

const Division* opponent_of(const Game& game, const Division& division) {
  return is_on_map(division) ? division_in(game, division.area(), rules::enemy_of(division.side())) : nullptr;
}

const Division* next_in_reserve(const Game& game, Side side) {
  for (const Division& division : game.divisions()) {
    if (division.side() == side && is_in_reserve(division)) {
      return &division;
    }
  }
  return nullptr;
}

std::vector<PieceId> divisions_on_map(const Game& game, Side side) {
  std::vector<PieceId> found;
  for (const Division& division : game.divisions()) {
    if (division.side() == side && is_on_map(division)) {
      found.push_back(division.id());
    }
  }
  return found;
}

std::vector<AreaId> contacts(const Game& game) {
  std::vector<AreaId> areas;
  for (const Division& division : game.divisions()) {
    if (division.side() == invader && opponent_of(game, division) != nullptr) {
      areas.push_back(division.area());
    }
  }
  return areas;
}

bool is_standing_hq(const Battle& battle, AreaId area) {
  return is_among(battle.map().hqs(), area) && !is_among(battle.game.destroyed_hqs(), area);
}

const Division& ordered_division(const Battle& battle, const Form& form) {
  require(form.actor() >= 1 && form.actor() <= static_cast<PieceId>(battle.game.divisions_size()),
          "That order must name one of your divisions.");

  const Division& division = battle.division(form.actor());
  require(division.side() == form.side(), "{} is not yours to command.", division.name());
  require(!is_destroyed(division), "{} has been destroyed.", division.name());
  return division;
}

const Division& able_division(const Battle& battle, const Form& form) {
  const Division& division = ordered_division(battle, form);
  require(is_on_map(division), "{} is not on the map yet.", division.name());
  require(!division.suppressed(), "{} is suppressed until all its casualty figures are removed.", division.name());
  return division;
}

std::string losses_text(const Losses& losses) {
  std::vector<std::string> parts;
  if (losses.killed > 0) {
    parts.push_back(fmt::format("{} killed", losses.killed));
  }
  if (losses.to_rally_zone > 0) {
    parts.push_back(fmt::format("{} to the Rally Zone", losses.to_rally_zone));
  }
  if (losses.casualty_figures > 0) {
    parts.push_back(counted(losses.casualty_figures, "casualty figure"));
  }
  return parts.empty() ? "No effect" : fmt::format("{}", fmt::join(parts, ", "));
}

void suffer(Play& play, PieceId id, const Losses& losses) {
  Division& division = play.division(id);
  const auto& numbers = play.numbers().division;

  if (division.men() <= losses.killed + losses.to_rally_zone) {
    destroy(play, id, "has no man left on the map");
    return;
  }

  division.set_men(division.men() - losses.killed - losses.to_rally_zone);
  division.set_in_rally_zone(division.in_rally_zone() + losses.to_rally_zone);
  division.set_casualty_figures(std::min(division.casualty_figures() + losses.casualty_figures, numbers.most_figures));

  if (!division.suppressed() && division.casualty_figures() >= numbers.figures_to_suppress) {
    division.set_suppressed(true);
    play.journal.tell("down", fmt::format("{} is suppressed", division.name())).side(division.side()).target(id);
  }
}

int men_lost_to(const Division& division, const Losses& losses) {
  return division.men() <= losses.killed + losses.to_rally_zone ? division.men() + division.in_rally_zone()
                                                                : losses.killed;
}

void take_attack(Play& play, PieceId attacker, PieceId target, rules::Attack attack, const Losses& losses) {
  const Division& division = play.division(target);
  const Point at = play.map().centre(division.area());
  attack.unit = "men";
  attack.loss = men_lost_to(division, losses);

  suffer(play, target, losses);
  if (play.journal.keeps_blows()) {
    play.journal.count(rules::make_blow({rules::enemy_of(division.side()), attacker}, {division.side(), target}, attack,
                                        at, is_destroyed(division)));
  }
}

void strike_off(Division& division) {
  division.clear_area();
  division.clear_men();
  division.clear_in_rally_zone();
  division.clear_casualty_figures();
  division.clear_suppressed();
}

void destroy(Play& play, PieceId id, std::string_view how) {
  Division& division = play.division(id);
  strike_off(division);

  play.journal.tell("kill", fmt::format("{} {}, and is destroyed", division.name(), how))
      .side(division.side())
      .target(id);
}

Point place_in(const Battle& battle, AreaId area, Side side) {
  constexpr Length apart = stand_width * 11 / 20;
  const bool is_shared = division_in(battle.game, area, rules::enemy_of(side)) != nullptr;
  return battle.map().centre(area) + Point{0, is_shared ? (side == invader ? apart : -apart) : 0};
}

wire::Mark route_mark(const Battle& battle, const std::vector<AreaId>& route, Side side) {
  std::vector<Point> points;
  for (std::size_t index = 0; index < route.size(); ++index) {
    const bool at_sea = route[index] == 0;
    points.push_back(at_sea ? battle.map().offshore(route.at(index == 0 ? 1 : index - 1))
                            : place_in(battle, route[index], side));
  }

  wire::Mark mark = rules::make_mark("route", points);
  mark.set_area(route.back());
  return mark;
}

wire::Mark ghost_mark(const Battle& battle, const Division& division, AreaId area) {
  wire::Mark ghost = rules::make_mark("ghost", {place_in(battle, area, division.side())});
  ghost.set_piece(division.id());
  return ghost;
}

}  // namespace sandtable::island
