#include "rules/armour/one_roll.hpp"

#include <algorithm>

#include "rules/armour/sheet.hpp"
#include "rules/skirmish/firing.hpp"

namespace sandtable::armour {
namespace {

// The odds over targets that are equally likely. Their sums may differ, so each wears its own and none is shown here.
wire::Preview mixed_odds(const std::vector<wire::Preview>& shots) {
  wire::Preview mixed;
  for (const wire::Preview& shot : shots) {
    mixed.set_out_of(mixed.out_of() + shot.out_of());
    for (const wire::Outcome& outcome : shot.outcomes()) {
      rules::add_outcome(mixed, outcome.label(), static_cast<int>(outcome.ways()),
                         static_cast<int>(outcome.severity()));
    }
  }

  std::stable_sort(mixed.mutable_outcomes()->begin(), mixed.mutable_outcomes()->end(),
                   [](const wire::Outcome& a, const wire::Outcome& b) { return a.severity() < b.severity(); });
  mixed.add_notes("One of the units in the swath is drawn at random, and takes the roll.");
  return mixed;
}

}  // namespace

void add_harm(wire::Preview& preview, const Numbers& numbers, const Harm& harm) {
  constexpr int worst = 4;

  preview.set_out_of(preview.out_of() + 1);
  if (is_destroyed(numbers, harm.after)) {
    rules::add_outcome(preview, "Destroyed", 1, worst);
  } else {
    rules::add_outcome(preview, harm.label, 1, harm.severity);
  }
}

wire::Preview ask_one_roll(const Battle& battle, Form& form, PieceId firer, ShotOdds odds, const Appraisal& appraise) {
  const Aim aim = read_aim(battle, form, firer, appraise);

  std::vector<wire::Preview> shots;
  shots.reserve(aim.targets.size());
  for (const PieceId target : aim.targets) {
    shots.push_back(odds(battle.numbers, battle.sheet(firer), battle.sheet(target), battle.has_cover(target, firer)));
  }

  wire::Preview preview = shots.size() == 1 ? shots.front() : mixed_odds(shots);
  show_aim(preview, battle, aim, appraise);
  return preview;
}

PieceId aim_one_roll(Play& play, Form& form, const Appraisal& appraise) {
  const Aim aim = read_aim(play.battle(), form, form.actor(), appraise);
  open_fire(play, aim);

  rules::Bag undrawn;
  return draw_target(play, aim, undrawn);
}

void take_harm(Play& play, PieceId firer, PieceId target, const Harm& harm, const Effect& effect) {
  const Sheet& before = play.sheet(target);
  rules::Attack attack{.weapon = name_of(play.sheet(firer).type()).label,
                       .unit = effect.unit,
                       .hit = harm.severity > 0,
                       .loss = effect.loss(before, harm.after)};

  for (int roll = 1; roll <= 100 && play.journal.keeps_blows(); ++roll) {
    const Harm possible = effect.harm_of(roll);
    attack.chance += possible.severity > 0 ? 0.01 : 0;
    attack.expected_loss += effect.loss(before, possible.after) / 100.0;
  }

  if (attack.hit) {
    suffer(play, target, harm.after, harm.deed);
  }
  skirmish::count_blow(play.field(), play.journal, play.unit(firer), play.unit(target), attack);
}

}  // namespace sandtable::armour
