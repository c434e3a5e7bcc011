#include "rules/armour/reaction.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/skirmish/field_view.hpp"

namespace sandtable::armour::reaction {
namespace {

rules::Sum level_of(const Battle& battle, PieceId firer, PieceId target) {
  return reaction_level(battle.numbers, battle.sheet(firer), battle.sheet(target), battle.has_cover(target, firer));
}

int chance_of_harm(int level) {
  return 100 - rules::chance_of(level / 2);
}

rules::Option appraise(const Battle& battle, PieceId firer, PieceId target) {
  const int level = level_of(battle, firer, target).total();
  return {.badge = fmt::format("Level {}", level), .chance = chance_of_harm(level)};
}

Harm cross_boxes(const Numbers& numbers, const Sheet& target, int boxes, int tokens, int severity) {
  Sheet after = target;
  after.set_boxes_crossed(std::min(numbers.reaction.boxes, target.boxes_crossed() + boxes));
  after.set_tokens(std::max(0, target.tokens() - tokens));

  const std::string crossed = counted(boxes, "box", "boxes");
  if (tokens == 0) {
    return {after, crossed, fmt::format("crosses {}", crossed), severity};
  }

  const std::string lost = counted(tokens, "token");
  return {after, fmt::format("{}, {}", crossed, lost), fmt::format("crosses {} and loses {}", crossed, lost), severity};
}

}  // namespace

rules::Sum reaction_level(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover) {
  rules::Sum sum("Reference", numbers.reaction.reference);
  sum.add("Fired on", numbers.reaction.fired_on);

  if (numbers.reaction.modifiers) {
    sum.add("Target in cover", cover ? numbers.reaction.cover : 0);
    sum.add("Firer's chart", chart_value(numbers, firer));
    sum.add("Target's chart", -chart_value(numbers, target));
  }
  return sum;
}

Harm harm_of(const Numbers& numbers, const Sheet& target, int level, int roll) {
  const auto& reaction = numbers.reaction;
  if (rules::passes(roll, level / 2)) {
    return {target, "No effect"};
  }
  if (rules::passes(roll, level)) {
    return cross_boxes(numbers, target, reaction.shaken_boxes, 0, 1);
  }
  return cross_boxes(numbers, target, reaction.failed_boxes, reaction.failed_tokens, 3);
}

wire::Preview shot_odds(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover) {
  const rules::Sum level = reaction_level(numbers, firer, target, cover);

  wire::Preview preview;
  preview.mutable_terms()->Add(level.terms().begin(), level.terms().end());
  preview.set_total_label("Reaction level");
  preview.set_total(std::to_string(level.total()));
  preview.set_chance(chance_of_harm(level.total()));
  preview.add_notes("The target tests. The lower its level, the worse it fares.");

  for (int roll = 1; roll <= 100; ++roll) {
    add_harm(preview, numbers, harm_of(numbers, target, level.total(), roll));
  }
  return preview;
}

wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer) {
  return ask_one_roll(battle, form, firer, shot_odds, appraise);
}

void apply_fire(Play& play, Form& form) {
  const Unit& firer = play.unit(form.actor());
  const Unit& target = play.unit(aim_one_roll(play, form, appraise));
  const rules::Sum level = level_of(play.battle(), firer.id(), target.id());

  const int roll = play.dice.percent("for the reaction test");
  const Harm harm = harm_of(play.numbers, play.sheet(target.id()), level.total(), roll);
  const bool harmed = harm.severity > 0;

  const std::string text = harmed ? fmt::format("{} shakes {}", firer.name(), target.name())
                                  : fmt::format("{} stands up to {}'s fire", target.name(), firer.name());
  play.journal.tell(harmed ? "hit" : "miss", text)
      .side(firer.side())
      .actor(firer.id())
      .target(target.id())
      .terms(level.terms())
      .roll(roll)
      .detail(fmt::format("Reaction level {} ({} for no effect), rolled {}", level.total(), level.total() / 2, roll))
      .mark(skirmish::line_of_fire(firer, target));

  const Effect effect{
      .harm_of = [&](int any_roll) { return harm_of(play.numbers, play.sheet(target.id()), level.total(), any_roll); },
      .unit = "boxes",
      .loss = [](const Sheet& before, const Sheet& after) { return after.boxes_crossed() - before.boxes_crossed(); },
  };
  take_harm(play, firer.id(), target.id(), harm, effect);
}

}  // namespace sandtable::armour::reaction
