#include "rules/skirmish/firing.hpp"

#include <fmt/format.h>

#include "rules/skirmish/field_view.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"

namespace sandtable::skirmish {

rules::Option target_option(const Battlefield& battlefield, const Figure& firer, const Figure& target,
                            const ChanceToHit& chance) {
  rules::Option option{.label = target.name(), .refusal = battlefield.why_not_target(firer, target)};
  if (option.refusal.empty()) {
    option.chance = rules::chance_of(chance(target).total());
    option.badge = rules::percent_text(*option.chance);
  }
  return option;
}

PieceId read_target(const Battlefield& battlefield, const Field& field, const Figure& firer, rules::Form& form,
                    const ChanceToHit& chance) {
  return form.piece({
      .label = "Target",
      .hint = "Fire at whom?",
      .candidates = figures_of_side(field, rules::enemy_of(firer.side())),
      .describe = [&](PieceId id) { return target_option(battlefield, firer, figure_of(field, id), chance); },
      .otherwise = "The target must be one of the enemy's men on the table.",
  });
}

void show_aim(wire::Preview& preview, const Battlefield& battlefield, const Figure& firer, const Figure& target,
              std::string_view strength) {
  preview.set_title(fmt::format("{} aims at {}", firer.name(), target.name()));
  preview.set_subtitle(fmt::format("{} · {}", strength, battlefield.whereabouts(target)));
  preview.set_target(target.id());
  *preview.add_marks() = line_of_fire(firer, target);
  preview.set_action("Fire");
  preview.set_confirm(true);
}

bool roll_to_hit(const Field& field, const Figure& firer, const Figure& target, const rules::Sum& chance,
                 rules::Dice& dice, rules::Journal& journal) {
  const int roll = dice.percent("to hit");
  const bool hit = rules::passes(roll, chance.total());

  journal
      .tell_audiences(witnesses_of(field, firer) & witnesses_of(field, target), hit ? "hit" : "miss",
                      fmt::format("{} {} {}", firer.name(), hit ? "hits" : "misses", target.name()))
      .side(firer.side())
      .actor(firer.id())
      .target(target.id())
      .terms(chance.terms())
      .test(chance.total(), roll)
      .mark(line_of_fire(firer, target));
  return hit;
}

void count_blow(const Field& field, rules::Journal& journal, const Figure& attacker, const Figure& target,
                const rules::Attack& attack) {
  if (journal.keeps_blows()) {
    state::Blow blow = rules::make_blow({attacker.side(), attacker.id()}, {target.side(), target.id()}, attack,
                                        point_of(target), attack.hit && target.gone());
    blow.set_audiences(witnesses_of(field, attacker) & witnesses_of(field, target));
    journal.count(std::move(blow));
  }
}

bool keeps_nerve(const Field& field, Figure& man, const rules::Sum& level, std::string_view failing, rules::Dice& dice,
                 rules::Journal& journal) {
  const int roll = dice.percent("for the reaction test");
  const bool steady = rules::passes(roll, level.total());
  if (!steady) {
    man.set_pose(state::POSE_DOWN);
  }

  tell_witnesses(field, man, journal, steady ? "steady" : "down",
                 fmt::format("{} {}", man.name(), steady ? "keeps his nerve" : failing))

      .target(man.id())
      .terms(level.terms())
      .test(level.total(), roll);
  return steady;
}

void test_recovery(const Field& field, Figure& man, int chance, Pose recovered, rules::Dice& dice,
                   rules::Journal& journal) {
  const int roll = dice.percent("to recover");
  const bool recovers = rules::passes(roll, chance);
  if (recovers) {
    man.set_pose(recovered);
  }

  const std::string result = recovers ? fmt::format("recovers, and is {}", pose_name(recovered)) : "stays down";
  tell_witnesses(field, man, journal, recovers ? "steady" : "down", fmt::format("{} {}", man.name(), result))

      .target(man.id())
      .test(chance, roll);
}

}  // namespace sandtable::skirmish
