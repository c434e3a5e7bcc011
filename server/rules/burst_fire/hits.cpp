#include "rules/burst_fire/hits.hpp"

#include "rules/burst_fire/sequence.hpp"
#include "rules/skirmish/firing.hpp"
#include "rules/skirmish/moving.hpp"
#include "rules/skirmish/walking.hpp"

namespace sandtable::burst_fire {
namespace {

rules::Sum reaction_level(const Numbers& numbers, int lost) {
  rules::Sum level("Reaction test", numbers.reaction.level);
  level.add("LP lost", -lost);
  return level;
}

// Straight away from the firer, as far as he can go. He ends on his back, with his feet to the fire.
void fall_back(Play& play, Figure& man, const Figure& firer) {
  const Length allowance = play.numbers.reaction.fall_back;
  const Point from = skirmish::point_of(man);
  const terrain::Walker walker = skirmish::walker_for(play.battlefield, play.field(), man, allowance);
  const Point to =
      play.battlefield.ground().furthest_straight(walker, along(from, skirmish::point_of(firer), -allowance));

  if (to != from) {
    const skirmish::Move move{man.id(), {.points = {from, to}, .cost = distance(from, to)}};
    skirmish::make_move(play.scene(), move, "falls back");
  }
  skirmish::face(man, skirmish::point_of(firer));
}

}  // namespace

int hit_loss(const Numbers& numbers, int burst, int lost) {
  return std::min(numbers.hit.loss + burst / numbers.hit.burst_a_point, numbers.man.loss_points - lost);
}

void add_hit_outcomes(wire::Preview& preview, const Numbers& numbers, int burst, int lost, bool is_down) {
  const int hits = preview.chance();
  const int loss = hit_loss(numbers, burst, lost);
  if (lost + loss == numbers.man.loss_points) {
    rules::add_outcome(preview, "Out", hits * 100, 4);
    return;
  }

  const int holds = is_down ? 100 : rules::chance_of(reaction_level(numbers, lost + loss).total());
  rules::add_outcome(preview, fmt::format("−{} LP", loss), hits * holds, 1);
  rules::add_outcome(preview, fmt::format("−{} LP, falls back", loss), hits * (100 - holds), 3);
}

void cross_off_hit(Play& play, PieceId target, int burst) {
  const Figure& man = play.man(target);
  Sheet& sheet = play.sheet(man.id());
  const int loss = hit_loss(play.numbers, burst, sheet.lost());
  sheet.set_lost(sheet.lost() + loss);

  const bool is_out = sheet.lost() == play.numbers.man.loss_points;
  if (is_out) {
    take_off_table(play, man.id());
  }

  play.journal
      .tell(is_out ? "kill" : "injury",
            is_out ? fmt::format("{} is out", man.name()) : fmt::format("{} loses {} LP", man.name(), loss))
      .side(man.side())
      .target(man.id())
      .detail(fmt::format("{} of {} LP crossed off", sheet.lost(), play.numbers.man.loss_points));
}

void react_to_hit(Play& play, PieceId target, const Figure& firer) {
  Figure& man = play.man(target);
  if (man.gone() || skirmish::is_down(man)) {
    return;
  }

  const rules::Sum level = reaction_level(play.numbers, play.sheet(target).lost());
  if (!skirmish::keeps_nerve(play.field(), man, level, "loses his nerve, and is down", play.dice, play.journal)) {
    fall_back(play, man, firer);
  }
}

}  // namespace sandtable::burst_fire
