#include "rules/fire_teams/spray.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/fire_teams/shot.hpp"

namespace sandtable::fire_teams {
namespace {

using skirmish::point_of;

struct Spray {
  PieceId firer;
  Sweep sweep;
  int rounds;

  int rounds_each() const { return rounds / sweep.width; }
  int wasted() const { return rounds - rounds_each() * static_cast<int>(sweep.targets.size()); }
};

rules::Option last_end_option(const Battle& battle, const Figure& firer, const Figure& first, const Figure& last) {
  const auto refused = [&](std::string why) { return rules::Option{.label = last.name(), .refusal = std::move(why)}; };
  const auto& spray = battle.numbers.spray;

  if (last.id() == first.id()) {
    return refused("The two ends must be different men.");
  }
  if (!skirmish::within_angle(point_of(firer), point_of(first), point_of(last), spray.arc)) {
    return refused(fmt::format("{} is more than {}° from {}.", last.name(), spray.arc, first.name()));
  }

  rules::Option option = target_option(battle, firer, last, spray.least_rounds);
  if (!option.refusal.empty()) {
    return option;
  }

  const int needed = sweep_between(battle, firer, first, last).width * spray.least_rounds;
  const int loaded = battle.sheet(firer.id()).rounds();
  if (needed > loaded) {
    return refused(fmt::format("That sweep needs {} rounds, and {} has {}.", needed, firer.name(), loaded));
  }
  return option;
}

// A man can start a sweep only if another can end it.
rules::Option first_end_option(const Battle& battle, const Figure& firer, const Figure& first,
                               const std::vector<PieceId>& enemies) {
  rules::Option option = target_option(battle, firer, first, battle.numbers.spray.least_rounds);
  const auto can_end = [&](PieceId id) {
    return last_end_option(battle, firer, first, battle.man(id)).refusal.empty();
  };

  if (option.refusal.empty() && std::none_of(enemies.begin(), enemies.end(), can_end)) {
    return {.label = first.name(),
            .refusal =
                fmt::format("No other target is near enough to {} for {} to sweep both.", first.name(), firer.name())};
  }
  return option;
}

Spray read_spray(const Battle& battle, Form& form) {
  const Figure& firer = attacking_man(battle, form);
  const Sheet& sheet = battle.sheet(firer.id());
  require(battle.numbers.of(sheet.weapon()).sprays, "{}'s weapon cannot spray.", firer.name());
  require(can_spray(battle, firer.id()), "{} has too few rounds to spray.", firer.name());

  rules::Pick end{
      .label = "From",
      .hint = "Start the sweep at whom?",
      .candidates = skirmish::figures_of_side(battle.field(), rules::enemy_of(firer.side())),
      .otherwise = "Each end of a sweep must be one of the enemy's men on the table.",
  };
  end.describe = [&](PieceId id) { return first_end_option(battle, firer, battle.man(id), end.candidates); };
  const Figure& first = battle.man(form.piece(end));

  end.label = "To";
  end.hint = "End the sweep at whom?";
  end.describe = [&](PieceId id) { return last_end_option(battle, firer, first, battle.man(id)); };
  const Figure& last = battle.man(form.piece(end));

  Sweep sweep = sweep_between(battle, firer, first, last);
  const int fewest = sweep.width * battle.numbers.spray.least_rounds;
  const int rounds = form.number({
      .label = "Rounds",
      .hint = fmt::format("{} in clip", sheet.rounds()),
      .least = fewest,
      .most = sheet.rounds() / sweep.width * sweep.width,
      .step = sweep.width,
      .default_number = fewest,
  });
  return {firer.id(), std::move(sweep), rounds};
}

std::string rounds_text(const Spray& spray) {
  return fmt::format("{} rounds over {} in: {} at each man, {} wasted", spray.rounds, spray.sweep.width,
                     spray.rounds_each(), spray.wasted());
}

wire::Mark strip_of(const Battle& battle, const Spray& spray) {
  return rules::make_mark("strip", {spray.sweep.from, spray.sweep.to},
                          fmt::format("{} in, {} wasted", spray.sweep.width, spray.wasted()),
                          battle.numbers.spray.margin);
}

// The sweep may hold one of the firer's own men whom the enemy does not see. The audiences must all see the same.
void tell_spray(Play& play, std::uint32_t audiences, Spray spray) {
  std::erase_if(spray.sweep.targets,
                [&](PieceId id) { return (skirmish::witnesses_of(play.field(), play.man(id)) & audiences) == 0; });

  const Figure& firer = play.man(spray.firer);
  const std::string targets = counted(static_cast<int>(spray.sweep.targets.size()), "man", "men");
  play.journal.tell_audiences(audiences, "note", fmt::format("{} sprays {}", firer.name(), targets))
      .side(firer.side())
      .actor(spray.firer)
      .detail(rounds_text(spray))
      .mark(strip_of(play.battle(), spray));
}

}  // namespace

Sweep sweep_between(const Battle& battle, const Figure& firer, const Figure& first, const Figure& last) {
  Sweep sweep{point_of(first), point_of(last)};

  for (const Figure& man : battle.field().figures()) {
    if (man.id() != firer.id() && !man.gone() && skirmish::is_known_to(battle.field(), man, firer.side()) &&
        terrain::near_segment(point_of(man), sweep.from, sweep.to, battle.numbers.spray.margin) &&
        battle.battlefield.why_not_target(firer, man).empty()) {
      sweep.targets.push_back(man.id());
    }
  }

  const auto from_start = [&](PieceId id) { return distance_squared(sweep.from, point_of(battle.man(id))); };
  std::stable_sort(sweep.targets.begin(), sweep.targets.end(),
                   [&](PieceId a, PieceId b) { return from_start(a) < from_start(b); });

  const int inches_apart = (distance_rounded_up(sweep.from, sweep.to) + inch - 1) / inch;
  sweep.width = std::max(inches_apart, static_cast<int>(sweep.targets.size()));
  return sweep;
}

bool can_spray(const Battle& battle, PieceId man) {
  constexpr int narrowest_sweep = 2;
  const Sheet& sheet = battle.sheet(man);
  return battle.numbers.of(sheet.weapon()).sprays &&
         sheet.rounds() >= narrowest_sweep * battle.numbers.spray.least_rounds;
}

wire::Preview ask_spray(const Battle& battle, Form& form) {
  const Spray spray = read_spray(battle, form);
  if (!form.wants_preview()) {
    return {};
  }

  const Figure& firer = battle.man(spray.firer);

  wire::Preview preview;
  preview.set_title(
      fmt::format("{} sprays {}", firer.name(), counted(static_cast<int>(spray.sweep.targets.size()), "man", "men")));
  preview.set_subtitle("Each takes a shot of his own");
  preview.add_notes(rounds_text(spray) + ".");
  *preview.add_marks() = strip_of(battle, spray);
  *preview.add_marks() = rules::make_mark("line-of-fire", {point_of(firer), spray.sweep.from});
  *preview.add_marks() = rules::make_mark("line-of-fire", {point_of(firer), spray.sweep.to});

  std::vector<std::string> chances;
  for (const PieceId id : spray.sweep.targets) {
    const Figure& target = battle.man(id);
    const bool is_friend = target.side() == firer.side();
    const std::string chance = target_option(battle, firer, target, spray.rounds_each()).badge;

    chances.push_back(fmt::format("{} {}", target.name(), chance));
    *preview.add_marks() = rules::make_badge(is_friend ? "danger" : "badge", id, chance);
    if (is_friend) {
      preview.add_warnings(fmt::format("{}, your own man, is in the sweep.", target.name()));
    }
  }

  preview.add_notes(fmt::format("Chance to hit: {}.", listed(chances)));
  preview.set_action("Spray");
  preview.set_confirm(true);
  return preview;
}

void apply_spray(Play& play, Form& form) {
  const Spray spray = read_spray(play.battle(), form);
  const Sweep& sweep = spray.sweep;
  Figure& firer = play.man(spray.firer);

  spend_attacking(play, spray.firer);
  play.sheet(spray.firer).set_rounds(play.sheet(spray.firer).rounds() - spray.rounds);
  skirmish::face(firer, along(sweep.from, sweep.to, distance(sweep.from, sweep.to) / 2));

  skirmish::expose_attacker(play.scene(), spray.firer);

  if (skirmish::has_hidden_movement(play.field())) {
    for (const rules::Audience audience : rules::every_audience) {
      tell_spray(play, rules::bit_of(audience), spray);
    }
  } else {
    tell_spray(play, rules::everyone, spray);
  }

  const std::string weapon = fmt::format("{} spray", name_of(play.sheet(spray.firer).weapon()).label);
  std::vector<PieceId> men_hit;
  for (const PieceId target : sweep.targets) {
    if (roll_shot(play, spray.firer, target, spray.rounds_each(), weapon)) {
      men_hit.push_back(target);
    }
  }
  for (const PieceId man : men_hit) {
    test_reaction(play, man);
  }
}

}  // namespace sandtable::fire_teams
