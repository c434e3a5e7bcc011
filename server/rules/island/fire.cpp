#include "rules/island/fire.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/island/chart.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

Shot shot_between(const Battle& battle, const Division& firer, const Division& target) {
  return {
      .men = firer.men(),
      .casualty_figures = firer.casualty_figures(),
      .range = battle.map().steps_between(firer.area(), target.area()),
      .at_hq = target.side() == defender && is_standing_hq(battle, target.area()),
  };
}

// For a shot that is not allowed.
std::string why_not_fire(const Battle& battle, const Division& firer, const Division& target) {
  const Shot shot = shot_between(battle, firer, target);

  if (const Division* opponent = opponent_of(battle.game, firer); opponent != nullptr && shot.range > 0) {
    return fmt::format("{} is in contact, and can fire only at {}.", firer.name(), opponent->name());
  }
  if (const Division* opponent = opponent_of(battle.game, target); opponent != nullptr && shot.range > 0) {
    return fmt::format("{} is in contact, and only {} can fire at it.", target.name(), opponent->name());
  }
  if (shot.range > battle.numbers().fire.range) {
    return fmt::format("{} is {} away, and the range is {}.", target.name(), counted(shot.range, "area"),
                       battle.numbers().fire.range);
  }
  return fmt::format("{} has no Fire Points left against {}.", firer.name(), target.name());
}

bool is_ready_to_fire(const Battle& battle, const Division& firer) {
  const Game::Firing& firing = battle.game.firing();
  return firer.side() == firing.side() && is_on_map(firer) && !firer.suppressed() &&
         !is_among(firing.fired(), firer.id());
}

// 0 if the other is no target for it.
int points_against(const Battle& battle, const Division& firer, const Division& other) {
  return other.side() != firer.side() && is_on_map(other) ? points_of_shot(battle, firer, other) : 0;
}

bool has_target(const Battle& battle, const Division& firer) {
  return std::ranges::any_of(battle.game.divisions(),
                             [&](const Division& other) { return points_against(battle, firer, other) > 0; });
}

// 0 if it has no target.
int best_shot_of(const Battle& battle, const Division& firer) {
  int best = 0;
  for (const Division& other : battle.game.divisions()) {
    best = std::max(best, points_against(battle, firer, other));
  }
  return best;
}

rules::Option target_option(const Battle& battle, const Division& firer, const Division& target) {
  const int points = points_of_shot(battle, firer, target);
  if (points == 0) {
    return {.label = target.name(), .refusal = why_not_fire(battle, firer, target)};
  }
  return {.label = target.name(),
          .badge = std::to_string(points) + " FP",
          .chance = chance_of_harm(battle.numbers(), points)};
}

struct Aim {
  const Division& firer;
  const Division& target;
  Shot shot;
};

Aim read_fire(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kFiring);
  const Division& firer = able_division(battle, form);
  require(!is_among(battle.game.firing().fired(), firer.id()), "{} has fired on this card.", firer.name());
  require(has_target(battle, firer), "{} has no target that it can harm.", firer.name());

  const Division& target = battle.division(form.piece({
      .label = "Target",
      .hint = "Fire at which division?",
      .candidates = divisions_on_map(battle.game, rules::enemy_of(firer.side())),
      .describe = [&](PieceId id) { return target_option(battle, firer, battle.division(id)); },
      .otherwise = "The target must be one of the enemy's divisions on the map.",
  }));
  return {firer, target, shot_between(battle, firer, target)};
}

wire::Mark line_of_fire(const Battle& battle, const Aim& aim) {
  const Point from = place_in(battle, aim.firer.area(), aim.firer.side());
  const Point to = place_in(battle, aim.target.area(), aim.target.side());
  return rules::make_mark("line-of-fire", {from, to}, aim.shot.range > 0 ? counted(aim.shot.range, "area") : "");
}

rules::Attack attack_of(const Numbers& numbers, const Aim& aim, int points, const Losses& rolled) {
  rules::Attack attack{.weapon = "Fire", .hit = rolled.any()};
  for (const Box& box : boxes_for(numbers, points)) {
    const double chance = std::max(0, box.most - box.least + 1) / 100.0;
    attack.chance += box.losses.any() ? chance : 0;
    attack.expected_loss += chance * men_lost_to(aim.target, box.losses);
  }
  return attack;
}

void tell_of_shot(Play& play, const Aim& aim, int roll, const Losses& losses) {
  const rules::Sum points = fire_points(play.numbers(), aim.shot);

  play.journal
      .tell(losses.any() ? "hit" : "miss",
            fmt::format("{} {} {}", aim.firer.name(), losses.any() ? "hits" : "misses", aim.target.name()))
      .side(aim.firer.side())
      .actor(aim.firer.id())
      .target(aim.target.id())
      .terms(points.terms())
      .roll(roll)
      .detail(
          fmt::format("{} FP, rolled {}: {}", points.total(), roll, losses.any() ? losses_text(losses) : "no effect"))
      .grid(chart_grid(play.numbers(), points.total(), roll))
      .mark(line_of_fire(play.battle(), aim));
}

}  // namespace

int shots_left(const Battle& battle) {
  const Game::Firing& firing = battle.game.firing();
  const state::SequenceCard& card = battle.card_in_play();
  return (firing.side() == battle.game.active() ? card.own_fire() : card.enemy_fire()) - firing.fired_size();
}

int points_of_shot(const Battle& battle, const Division& firer, const Division& target) {
  const int range = battle.map().steps_between(firer.area(), target.area());
  if (range > battle.numbers().fire.range) {
    return 0;
  }
  if (range > 0 && (opponent_of(battle.game, firer) != nullptr || opponent_of(battle.game, target) != nullptr)) {
    return 0;
  }
  return std::max(total_fire_points(battle.numbers(), shot_between(battle, firer, target)), 0);
}

bool can_any_fire(const Battle& battle) {
  return shots_left(battle) > 0 && std::ranges::any_of(battle.game.divisions(), [&](const Division& firer) {
           return is_ready_to_fire(battle, firer) && has_target(battle, firer);
         });
}

std::vector<PieceId> divisions_to_fire(const Battle& battle) {
  if (shots_left(battle) <= 0) {
    return {};
  }

  std::vector<std::pair<int, PieceId>> ranked;
  for (const Division& firer : battle.game.divisions()) {
    if (const int best = is_ready_to_fire(battle, firer) ? best_shot_of(battle, firer) : 0; best > 0) {
      ranked.emplace_back(-best, firer.id());
    }
  }
  std::sort(ranked.begin(), ranked.end());

  std::vector<PieceId> able;
  able.reserve(ranked.size());
  for (const auto& [rank, id] : ranked) {
    able.push_back(id);
  }
  return able;
}

void add_fire_offers(Offers& offers, const Battle& battle) {
  for (const PieceId id : divisions_to_fire(battle)) {
    offers.push_back(step_offer(battle, wire::OFFER_KIND_FIRE, "fire", "Fire", id));
  }
  offers.push_back(done_offer(battle));
}

wire::Preview ask_fire(const Battle& battle, Form& form) {
  const Aim aim = read_fire(battle, form);

  wire::Preview preview = shot_odds(battle.numbers(), aim.shot);
  preview.set_title(fmt::format("{} aims at {}", aim.firer.name(), aim.target.name()));
  preview.set_subtitle(
      fmt::format("{} at {}", counted(aim.target.men(), "man", "men"), battle.map().name(aim.target.area())));
  preview.set_target(aim.target.id());
  *preview.add_marks() = line_of_fire(battle, aim);
  preview.set_action("Fire");
  preview.set_confirm(true);
  return preview;
}

void apply_fire(Play& play, Form& form) {
  const Aim aim = read_fire(play.battle(), form);
  const int points = total_fire_points(play.numbers(), aim.shot);
  const int roll = play.dice.percent("on the fire chart");
  const Losses losses = losses_for(play.numbers(), points, roll);
  if (play.journal.keeps_events()) {
    tell_of_shot(play, aim, roll, losses);
  }

  play.game.mutable_firing()->add_fired(aim.firer.id());
  take_attack(play, aim.firer.id(), aim.target.id(), attack_of(play.numbers(), aim, points, losses), losses);
}

wire::Sight field_of_fire(const Battle& battle, PieceId id) {
  require(id >= 1 && id <= static_cast<PieceId>(battle.game.divisions_size()), "There is no such division.");
  const Division& viewer = battle.division(id);
  require(is_on_map(viewer), "{} is not on the map.", viewer.name());

  wire::Sight sight;
  sight.set_piece(id);
  for (const AreaId area : battle.map().all()) {
    const int range = battle.map().steps_between(viewer.area(), area);
    if (range > battle.numbers().fire.range) {
      continue;
    }

    *sight.mutable_ground()->add_outlines() = battle.map().area(area).outline();
    if (const Division* enemy = division_in(battle.game, area, rules::enemy_of(viewer.side()))) {
      wire::Sighting& sighting = *sight.add_seen();
      sighting.set_piece(enemy->id());
      sighting.set_text(counted(range, "area"));
    }
  }

  const std::string count = sight.seen().empty() ? "none" : std::to_string(sight.seen_size());
  sight.set_text(fmt::format("{} has {} of the enemy in range.", viewer.name(), count));
  return sight;
}

}  // namespace sandtable::island
