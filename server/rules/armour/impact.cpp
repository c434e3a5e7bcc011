#include "rules/armour/impact.hpp"

#include <algorithm>
#include <map>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/armour/aim.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/armour/split.hpp"
#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/firing.hpp"

namespace sandtable::armour::impact {
namespace {

struct Part {
  int size = 0;
  Aim aim;
};

using Parts = std::vector<Part>;

int impact_of(const Battle& battle, PieceId firer) {
  return impact_to_fire(battle.numbers, battle.sheet(firer));
}

// A target wears the chance of the largest part that so much IP allows.
Appraisal appraisal_with(int impact_percentage) {
  return [impact_percentage](const Battle& battle, PieceId firer, PieceId target) {
    const int part = largest_part(battle.numbers, impact_percentage);
    return chance_badge(chance_to_hit(battle.numbers, part, battle.has_cover(target, firer)));
  };
}

int read_part(const Battle& battle, Form& form, const Parts& earlier, int left, int usual, std::string hint) {
  return form.number({
      .label = fmt::format("Part {}", earlier.size() + 1),
      .hint = std::move(hint),
      .least = battle.numbers.impact.part_step,
      .most = largest_part(battle.numbers, left),
      .step = battle.numbers.impact.part_step,
      .default_number = largest_part(battle.numbers, std::min(left, usual)),
  });
}

// A part that is left out is as large as the one before it, so "60" alone splits 180 in three.
Parts read_parts(const Battle& battle, Form& form, const Aim& aim) {
  Parts parts;
  for (int left = impact_of(battle, aim.firer); left > 0; left -= parts.back().size) {
    const int usual = parts.empty() ? left : parts.back().size;
    parts.push_back({read_part(battle, form, parts, left, usual, fmt::format("of {}", left)), aim});
  }
  return parts;
}

// The first part is half of the whole, unless the player says otherwise.
Parts read_divided_parts(const Battle& battle, Form& form, PieceId firer) {
  const int whole = impact_of(battle, firer);

  Parts parts;
  for (int left = whole; left > 0; left -= parts.back().size) {
    const std::string question = fmt::format("{} IP left. Fire part {} at which unit?", left, parts.size() + 1);
    const Aim aim = read_target(battle, form, firer, appraisal_with(left), question);

    const int usual = parts.empty() ? (whole + battle.numbers.impact.part_step) / 2 : left;
    const std::string hint = fmt::format("at {}", battle.unit(aim.targets.front()).name());
    parts.push_back({read_part(battle, form, parts, left, usual, hint), aim});
  }
  return parts;
}

int targets_in_cover(const Battle& battle, const Aim& aim) {
  return static_cast<int>(
      std::ranges::count_if(aim.targets, [&](PieceId target) { return battle.has_cover(target, aim.firer); }));
}

PartAtOdds at_odds(const Battle& battle, int size, const Aim& aim) {
  const int in_cover = targets_in_cover(battle, aim);
  return {size, static_cast<int>(aim.targets.size()) - in_cover, in_cover};
}

HitOdds odds_of_split(const Battle& battle, const Split& split, const Aim& aim) {
  std::vector<PartAtOdds> parts;
  for (const int size : split) {
    parts.push_back(at_odds(battle, size, aim));
  }
  return odds_of_hits(battle.numbers, parts);
}

std::optional<int> fatal_hits(const Battle& battle, const Aim& aim) {
  if (aim.targets.size() > 1) {
    return std::nullopt;
  }
  const int loss = battle.numbers.impact.loss_a_hit;
  return (battle.sheet(aim.targets.front()).impact_percentage() + loss - 1) / loss;
}

wire::Alternative alternative(const Battle& battle, const Split& split, const Aim& aim, const wire::Answer& aimed) {
  const HitOdds odds = odds_of_split(battle, split, aim);
  wire::Preview shown;
  show_hits(shown, odds, fatal_hits(battle, aim));

  wire::Alternative other;
  other.set_label(split_text(split));
  other.set_summary(spread_text(odds));
  *other.mutable_outcomes() = shown.outcomes();
  other.set_out_of(shown.out_of());

  *other.add_answers() = aimed;
  for (const int size : split) {
    other.add_answers()->set_number(size);
  }
  return other;
}

void take_hits(Play& play, PieceId target, int hits) {
  Sheet after = play.sheet(target);
  const int loss = std::min(after.impact_percentage(), hits * play.numbers.impact.loss_a_hit);
  after.set_impact_percentage(after.impact_percentage() - loss);
  after.set_damage_markers(after.damage_markers() + hits);
  suffer(play, target, after, fmt::format("takes {} and loses {} IP", counted(hits, "hit"), loss));
}

// The loss is what the part scored, though the target may have had less IP to lose.
rules::Attack attack_of(const Battle& battle, PieceId firer, int chance, int hits) {
  const auto& impact = battle.numbers.impact;
  const double any = rules::probability_of(chance);
  const double severe = rules::probability_of(chance / 2);
  const double average_hits = (any - severe) * impact.hit_scores + severe * impact.severe_hit_scores;
  return {name_of(battle.sheet(firer).type()).label, "IP",     any,
          average_hits * impact.loss_a_hit,          hits > 0, hits * impact.loss_a_hit};
}

// Only the last part to hit a unit can be the one that destroyed it.
void count_parts(Play& play, PieceId firer, const Unit& as_it_was, const std::vector<rules::Attack>& attacks) {
  const auto last_hit = std::find_if(attacks.rbegin(), attacks.rend(), [](const auto& attack) { return attack.hit; });
  for (const rules::Attack& attack : attacks) {
    const bool is_last_hit = last_hit != attacks.rend() && &attack == &*last_hit;
    skirmish::count_blow(play.field(), play.journal, play.unit(firer),
                         is_last_hit ? play.unit(as_it_was.id()) : as_it_was, attack);
  }
}

// The parts are declared together, so all are rolled before any hit takes effect.
void fire_parts(Play& play, const Parts& parts) {
  const PieceId firer = parts.front().aim.firer;
  open_fire(play, parts.front().aim);

  std::map<PieceId, int> hits_on;
  std::map<PieceId, std::vector<rules::Attack>> attacks_on;
  rules::Bag undrawn;
  for (const Part& part : parts) {
    const PieceId target = draw_target(play, part.aim, undrawn);
    const rules::Sum chance = chance_to_hit(play.numbers, part.size, play.battle().has_cover(target, firer));
    const int hits = hits_scored(play.numbers, roll_to_hit(play, firer, target, chance));
    hits_on[target] += hits;
    attacks_on[target].push_back(attack_of(play.battle(), firer, chance.total(), hits));
  }

  for (const auto& [target, hits] : hits_on) {
    const Unit as_it_was = play.unit(target);
    if (hits > 0) {
      take_hits(play, target, hits);
    }
    count_parts(play, firer, as_it_was, attacks_on[target]);
  }
}

}  // namespace

wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer) {
  const Appraisal appraise = appraisal_with(impact_of(battle, firer));
  const Aim aim = read_aim(battle, form, firer, appraise);
  Split split;
  for (const Part& part : read_parts(battle, form, aim)) {
    split.push_back(part.size);
  }
  if (!form.wants_preview()) {
    return {};
  }

  wire::Preview preview;
  const PartAtOdds first = at_odds(battle, split.front(), aim);
  if (first.in_open == 0 || first.in_cover == 0) {
    show_terms(preview, battle.numbers, split, first.in_cover > 0);
  }
  show_hits(preview, odds_of_split(battle, split, aim), fatal_hits(battle, aim));
  show_aim(preview, battle, aim, appraise);
  if (!aim.swath) {
    *preview.add_marks() = rules::make_badge("badge", aim.targets.front(), split_text(split));
  }

  for (const Split& usual : usual_splits(battle.numbers, impact_of(battle, firer))) {
    *preview.add_alternatives() = alternative(battle, usual, aim, form.answers().at(0));
  }
  return preview;
}

void apply_fire(Play& play, Form& form) {
  const Battle battle = play.battle();
  const Aim aim = read_aim(battle, form, form.actor(), appraisal_with(impact_of(battle, form.actor())));
  fire_parts(play, read_parts(battle, form, aim));
}

bool can_divide(const Battle& battle, PieceId firer) {
  return battle.numbers.method() == Method::impact && !battle.numbers.fire.swath &&
         impact_of(battle, firer) > battle.numbers.impact.part_step && targets_of(battle, firer).size() > 1;
}

wire::Preview ask_divide(const Battle& battle, Form& form, PieceId firer) {
  require(battle.numbers.method() == Method::impact && !battle.numbers.fire.swath,
          "Fire can be divided only in the impact method, without swath fire.");
  require(can_divide(battle, firer), "{} needs two targets, and IP for two parts, to divide its fire.",
          battle.unit(firer).name());

  std::vector<PartAtOdds> parts;
  std::map<PieceId, Split> split_at;
  for (const Part& part : read_divided_parts(battle, form, firer)) {
    parts.push_back(at_odds(battle, part.size, part.aim));
    split_at[part.aim.targets.front()].push_back(part.size);
  }

  wire::Preview preview;
  std::vector<std::string> shares;
  for (const auto& [target, split] : split_at) {
    const bool cover = battle.has_cover(target, firer);
    shares.push_back(
        fmt::format("{} at {}{}", split_text(split), battle.unit(target).name(), cover ? " in cover" : ""));
    *preview.add_marks() = skirmish::line_of_fire(battle.unit(firer), battle.unit(target));
    *preview.add_marks() = rules::make_badge("badge", target, split_text(split));
  }

  preview.set_title(fmt::format("{} divides its fire", battle.unit(firer).name()));
  preview.set_subtitle(listed(shares));
  show_hits(preview, odds_of_hits(battle.numbers, parts), std::nullopt);
  preview.set_action("Fire");
  preview.set_confirm(true);
  return preview;
}

void apply_divide(Play& play, Form& form) {
  fire_parts(play, read_divided_parts(play.battle(), form, form.actor()));
}

}  // namespace sandtable::armour::impact
