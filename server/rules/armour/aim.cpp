#include "rules/armour/aim.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/terrain/tracing.hpp"

namespace sandtable::armour {
namespace {

using skirmish::point_of;

std::vector<PieceId> enemies_of(const Battle& battle, PieceId firer) {
  return skirmish::figures_of_side(battle.field(), rules::enemy_of(battle.unit(firer).side()));
}

std::string why_not_fire_at(const Battle& battle, const Unit& firer, const Unit& target) {
  const Length range = battle.type_of(firer.id()).range;
  if (!within(point_of(firer), point_of(target), range)) {
    return fmt::format("{} is beyond {}'s range of {} in.", target.name(), firer.name(), inches_text(range));
  }
  return battle.battlefield.why_not_target(firer, target);
}

std::vector<std::string> names_of(const Battle& battle, const std::vector<PieceId>& units) {
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const PieceId id : units) {
    names.push_back(battle.unit(id).name());
  }
  return names;
}

rules::Option target_option(const Battle& battle, PieceId firer, PieceId target, const Appraisal& appraise) {
  const std::string refusal = why_not_fire_at(battle, battle.unit(firer), battle.unit(target));
  rules::Option option = refusal.empty() ? appraise(battle, firer, target) : rules::Option{.refusal = refusal};
  option.label = battle.unit(target).name();
  return option;
}

bool is_in_swath(const Battle& battle, PieceId unit, Point swath) {
  return within(point_of(battle.unit(unit)), swath, battle.numbers.fire.swath_radius);
}

// The points at which a swath would catch one of the targets.
rules::PointBlank swath_blank(const Battle& battle, PieceId firer, const std::vector<PieceId>& targets) {
  const Point from = point_of(battle.unit(firer));
  const Length radius = battle.numbers.fire.swath_radius;

  Length furthest = 0;
  std::vector<Point> rims;
  for (const PieceId id : targets) {
    const Point at = point_of(battle.unit(id));
    furthest = std::max(furthest, distance_rounded_up(from, at) + radius);
    rims.push_back(at + Point{radius, 0});
  }

  const auto catches_any = [&battle, targets](Point point) {
    return std::ranges::any_of(targets, [&](PieceId id) { return is_in_swath(battle, id, point); });
  };
  const terrain::Box bounds{from - Point{furthest, furthest}, from + Point{furthest, furthest}};

  rules::PointBlank blank{"Swath at", "Where is the fire to fall?", from, furthest};
  blank.reach = [=] { return terrain::trace_region(catches_any, bounds, radius / 8, rims); };
  return blank;
}

Aim read_swath(const Battle& battle, Form& form, PieceId firer, const Appraisal& appraise) {
  const std::vector<PieceId> targets = targets_of(battle, firer);

  rules::PointBlank blank = swath_blank(battle, firer, targets);
  for (const PieceId id : targets) {
    blank.suggestions.emplace_back(point_of(battle.unit(id)), target_option(battle, firer, id, appraise));
  }
  const Point swath = form.point(blank);

  Aim aim{firer, targets, swath};
  std::erase_if(aim.targets, [&](PieceId id) { return !is_in_swath(battle, id, swath); });
  require(!aim.targets.empty(), "A swath there would catch nobody. Aim within {} in of {}.",
          inches_text(battle.numbers.fire.swath_radius), listed(names_of(battle, targets), "or"));
  return aim;
}

void show_swath(wire::Preview& preview, const Battle& battle, const Aim& aim, Point swath, const Appraisal& appraise) {
  const Unit& firer = battle.unit(aim.firer);
  preview.set_title(fmt::format("{} fires a swath", firer.name()));
  preview.set_subtitle(fmt::format("It falls on {}", listed(names_of(battle, aim.targets), "or")));

  *preview.add_marks() = rules::make_mark("blast", {swath}, "", battle.numbers.fire.swath_radius);
  *preview.add_marks() = rules::make_mark("line-of-fire", {point_of(firer), swath});
  for (const PieceId id : aim.targets) {
    *preview.add_marks() = rules::make_badge("badge", id, appraise(battle, aim.firer, id).badge);
  }
}

}  // namespace

bool can_fire_at(const Battle& battle, PieceId firer, PieceId target) {
  return why_not_fire_at(battle, battle.unit(firer), battle.unit(target)).empty();
}

std::vector<PieceId> targets_of(const Battle& battle, PieceId firer) {
  std::vector<PieceId> targets = enemies_of(battle, firer);
  std::erase_if(targets, [&](PieceId id) { return !can_fire_at(battle, firer, id); });
  return targets;
}

rules::Option chance_badge(const rules::Sum& chance) {
  const int percent = rules::chance_of(chance.total());
  return {.badge = rules::percent_text(percent), .chance = percent};
}

Aim read_target(const Battle& battle, Form& form, PieceId firer, const Appraisal& appraise, std::string hint) {
  const PieceId target = form.piece({
      .label = "Target",
      .hint = std::move(hint),
      .candidates = enemies_of(battle, firer),
      .describe = [&](PieceId id) { return target_option(battle, firer, id, appraise); },
      .otherwise = "The target must be one of the enemy's units on the table.",
  });
  return {firer, {target}};
}

Aim read_aim(const Battle& battle, Form& form, PieceId firer, const Appraisal& appraise) {
  return battle.numbers.fire.swath ? read_swath(battle, form, firer, appraise)
                                   : read_target(battle, form, firer, appraise, "Fire at which unit?");
}

void show_aim(wire::Preview& preview, const Battle& battle, const Aim& aim, const Appraisal& appraise) {
  preview.set_action("Fire");
  preview.set_confirm(true);
  if (aim.swath) {
    show_swath(preview, battle, aim, *aim.swath, appraise);
    return;
  }

  const Unit& firer = battle.unit(aim.firer);
  const Unit& target = battle.unit(aim.targets.front());
  preview.set_title(fmt::format("{} aims at {}", firer.name(), target.name()));
  preview.set_subtitle(fmt::format("{} · {}", condition_of(battle.numbers, battle.sheet(target.id())),
                                   battle.battlefield.whereabouts(target)));
  preview.set_target(target.id());
  *preview.add_marks() = skirmish::line_of_fire(firer, target);
}

void open_fire(Play& play, const Aim& aim) {
  Unit& firer = play.unit(aim.firer);
  play.sheet(aim.firer).clear_may_act();
  skirmish::face(firer, aim.swath.value_or(point_of(play.unit(aim.targets.front()))));
  skirmish::expose_attacker(play.scene(), aim.firer);

  if (aim.swath) {
    play.journal.tell("blast", fmt::format("{} fires a swath", firer.name()))
        .side(firer.side())
        .actor(aim.firer)
        .detail(fmt::format("It catches {}", listed(names_of(play.battle(), aim.targets))))
        .mark(rules::make_mark("blast", {*aim.swath}, "", play.numbers.fire.swath_radius));
  }
}

PieceId draw_target(Play& play, const Aim& aim, rules::Bag& undrawn) {
  if (undrawn.empty()) {
    undrawn.Add(aim.targets.begin(), aim.targets.end());
  }

  if (undrawn.size() == 1) {
    const PieceId last = undrawn.at(0);
    undrawn.Clear();
    return last;
  }

  const std::string candidates = listed(names_of(play.battle(), {undrawn.begin(), undrawn.end()}));
  const PieceId drawn = play.dice.draw(undrawn);
  play.journal.tell("note", fmt::format("The fire falls on {}", play.unit(drawn).name()))
      .side(play.unit(aim.firer).side())
      .target(drawn)
      .detail(fmt::format("Drawn from {}", candidates));
  return drawn;
}

rules::Zone roll_to_hit(Play& play, PieceId firer, PieceId target, const rules::Sum& chance) {
  const int roll = play.dice.percent("to hit");
  const rules::Zone zone = rules::zone_of_roll(roll, chance.total());
  const bool hits = zone != rules::Zone::miss;

  const Unit& from = play.unit(firer);
  const Unit& to = play.unit(target);
  const std::string text = fmt::format("{} {} {}{}", from.name(), hits ? "hits" : "misses", to.name(),
                                       zone == rules::Zone::severe_hit ? " severely" : "");

  play.journal.tell(hits ? "hit" : "miss", text)
      .side(from.side())
      .actor(firer)
      .target(target)
      .terms(chance.terms())
      .roll(roll)
      .detail(fmt::format("Needed {} ({} for severe), rolled {}", chance.total(), chance.total() / 2, roll))
      .mark(skirmish::line_of_fire(from, to));
  return zone;
}

}  // namespace sandtable::armour
