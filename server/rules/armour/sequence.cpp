#include "rules/armour/sequence.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/armour/aim.hpp"
#include "rules/armour/assessment.hpp"
#include "rules/armour/sheet.hpp"
#include "rules/skirmish/setting_up.hpp"

namespace sandtable::armour {
namespace {

void require_own_go(const Battle& battle, Side side) {
  require(acting_side(battle.game) == side, "It is not your go: {} is {}.",
          battle.battlefield.name_of(rules::enemy_of(side)), is_moving(battle.game) ? "moving" : "firing");
}

// Empty if it could.
std::string why_not_fire(const Battle& battle, PieceId id) {
  const std::string& name = battle.unit(id).name();
  if (battle.numbers.method() == Method::impact && impact_to_fire(battle.numbers, battle.sheet(id)) == 0) {
    return fmt::format("{} has too little IP left to fire.", name);
  }
  if (targets_of(battle, id).empty()) {
    return fmt::format("{} has no enemy in range and in sight.", name);
  }
  return {};
}

bool end_if_wiped_out(Play& play) {
  return skirmish::end_if_wiped_out(play.battlefield, play.field(), losses_of(play.battle()), play.journal);
}

// False if no unit has anything to do in it.
bool start_step(Play& play, Game::Step step) {
  stand_down(play.game);
  play.game.set_step(step);

  const bool moving = step == Game::STEP_MOVE;
  const Side side =
      step == Game::STEP_OTHER_SIDE_FIRES ? rules::enemy_of(play.game.moving_side()) : play.game.moving_side();
  for (const PieceId id : skirmish::figures_of_side(play.field(), side)) {
    play.sheet(id).set_may_act(moving || why_not_fire(play.battle(), id).empty());
  }

  if (units_to_act(play.battle()).empty()) {
    return false;
  }
  play.journal.tell("card", fmt::format("{} {}", play.battlefield.name_of(side), moving ? "is to move" : "is to fire"))
      .side(side);
  return true;
}

void start_half(Play& play, Side side) {
  const bool starts_turn = side == play.field().first_side();
  if (starts_turn &&
      !skirmish::start_next_turn(play.battlefield, play.field(), losses_of(play.battle()), play.journal)) {
    return;
  }

  play.game.set_moving_side(side);
  start_step(play, Game::STEP_MOVE);
}

void end_step(Play& play) {
  play.journal.forbid_undo();

  if (play.game.step() == Game::STEP_MOVE && start_step(play, Game::STEP_OTHER_SIDE_FIRES)) {
    return;
  }
  if (play.game.step() == Game::STEP_OTHER_SIDE_FIRES && start_step(play, Game::STEP_MOVING_SIDE_FIRES)) {
    return;
  }

  skirmish::spot(play.scene());
  assess_damage(play);
  if (!end_if_wiped_out(play)) {
    start_half(play, rules::enemy_of(play.game.moving_side()));
  }
}

}  // namespace

std::optional<Side> acting_side(const Game& game) {
  if (game.step() == Game::STEP_UNSPECIFIED) {
    return std::nullopt;
  }
  return game.step() == Game::STEP_OTHER_SIDE_FIRES ? rules::enemy_of(game.moving_side()) : game.moving_side();
}

std::vector<PieceId> units_to_act(const Battle& battle) {
  std::vector<PieceId> units;
  for (const Unit& unit : battle.field().figures()) {
    if (battle.sheet(unit.id()).may_act()) {
      units.push_back(unit.id());
    }
  }
  return units;
}

PieceId moving_unit(const Battle& battle, const Form& form) {
  require_own_go(battle, form.side());
  const Unit& unit = skirmish::ordered_figure(battle.field(), form);

  require(is_moving(battle.game), "Units fire now, and cannot move.");
  require(battle.sheet(unit.id()).may_act(), "{} has already moved.", unit.name());
  return unit.id();
}

PieceId firing_unit(const Battle& battle, const Form& form) {
  require_own_go(battle, form.side());
  const Unit& unit = skirmish::ordered_figure(battle.field(), form);

  require(!is_moving(battle.game), "Units move now. They fire when the move has ended.");
  const std::string hindrance = why_not_fire(battle, unit.id());
  require(hindrance.empty(), "{}", hindrance);
  require(battle.sheet(unit.id()).may_act(), "{} has already fired.", unit.name());
  return unit.id();
}

skirmish::Losses losses_of(const Battle& battle) {
  skirmish::Losses losses{"tokens"};
  for (const Unit& unit : battle.field().figures()) {
    losses.at_start.at(unit.side()) += battle.numbers.tokens;
    losses.lost.at(unit.side()) += battle.numbers.tokens - battle.sheet(unit.id()).tokens();
  }
  return losses;
}

void stand_down(Game& game) {
  for (Sheet& sheet : *game.mutable_sheets()) {
    sheet.clear_may_act();
  }

  game.clear_step();
  game.mutable_field()->set_step(game.field().step() + 1);
}

void start_first_half(Play& play) {
  play.journal.forbid_undo();
  start_half(play, skirmish::decide_first_side(play.battlefield, play.field(), play.dice, play.journal));
}

void carry_on_firing(Play& play) {
  if (end_if_wiped_out(play)) {
    return;
  }

  // A unit's last target may just have been destroyed.
  for (const PieceId id : units_to_act(play.battle())) {
    play.sheet(id).set_may_act(why_not_fire(play.battle(), id).empty());
  }
  if (units_to_act(play.battle()).empty()) {
    end_step(play);
  }
}

wire::Preview ask_done(const Battle& battle, Form& form) {
  require_own_go(battle, form.side());
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");
  const bool moving = is_moving(battle.game);

  std::vector<std::string> idle;
  for (const PieceId id : units_to_act(battle)) {
    idle.push_back(battle.unit(id).name());
  }

  wire::Preview preview;
  preview.set_title(moving ? "End the move?" : "Cease fire?");
  preview.set_action(moving ? "End move" : "Cease fire");
  if (!idle.empty()) {
    preview.add_warnings(
        fmt::format("{} {} not {}.", listed(idle), idle.size() == 1 ? "has" : "have", moving ? "moved" : "fired"));
    preview.set_confirm(true);
  }
  return preview;
}

void apply_done(Play& play, Form& form) {
  const std::string& side = play.battlefield.name_of(form.side());
  play.journal.tell("note", fmt::format("{} {}", side, is_moving(play.game) ? "ends its move" : "ceases fire"))
      .side(form.side());
  end_step(play);
}

}  // namespace sandtable::armour
