#include "rules/campaign/reports.hpp"

#include <fmt/format.h>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/campaign/battles.hpp"
#include "rules/campaign/forces.hpp"
#include "rules/campaign/losses.hpp"
#include "rules/campaign/sequence.hpp"

namespace sandtable::campaign {
namespace {

const Battle& battle_at(const War& war, const Form& form, Game::Stage stage) {
  const Battle& battle = ordered_battle(war, form);
  const bool is_host = host_of(battle.way()) == form.side();
  require(host_of(battle.way()).has_value(), "That battle is not being fought on a table.");
  require(battle.stage() == stage && is_host == (stage != Game::STAGE_REPORTED), "That is not for you to say now.");
  return battle;
}

Game::Stage stage_for(const Form& form) {
  return form.verb() == "report" || form.verb() == "fight-online" ? Game::STAGE_FIGHTING : Game::STAGE_WITH_UMPIRE;
}

// The umpire starts from what was reported.
Game::Outcome read_outcome(const War& war, const Battle& battle, Form& form) {
  const std::array<std::string, 3> names{"first", "second", "draw"};
  const Game::Outcome& reported = battle.outcome();

  rules::ChoiceBlank who{"Winner", "Who won?"};
  who.choices = {{names[0], {war.name_of(0)}}, {names[1], {war.name_of(1)}}, {names[2], {"A draw"}}};
  if (battle.has_outcome()) {
    who.default_name = names.at(reported.has_winner() ? reported.winner() : 2);
  }

  Game::Outcome outcome;
  if (const std::string winner = form.choice(who); winner != names[2]) {
    outcome.set_winner(winner == names[0] ? 0 : 1);
  }

  for (const Side side : rules::both_sides) {
    const std::string& name = war.name_of(side);
    rules::NumberBlank loss{name + " lost, %", fmt::format("What percentage did {} lose?", name), 0, 100};
    loss.default_number = battle.has_outcome() ? reported.percent_lost(static_cast<int>(side)) : 0;
    outcome.add_percent_lost(form.number(loss));
  }
  return outcome;
}

wire::Preview outcome_preview(const War& war, const Battle& battle, const Game::Outcome& outcome, const char* action) {
  wire::Preview preview;
  preview.set_title(battle_title(war, battle));
  preview.set_subtitle(outcome_text(war, outcome));
  preview.set_action(action);
  preview.set_confirm(true);
  return preview;
}

void foretell_losses(wire::Preview& preview, const War& war, const Battle& battle, const Game::Outcome& outcome,
                     Side side) {
  for (const PieceId id : forces_in(war.game, battle.region(), side)) {
    const Force& force = war.force(id);
    const int left = loss_of(war.numbers(), force, outcome).left;
    preview.add_notes(
        left < war.numbers().force.disbands_below
            ? fmt::format("{} would disband.", force.name())
            : fmt::format("{} would go from strength {} to {}.", force.name(), force.books().strength(), left));
  }
}

}  // namespace

void add_report_offers(Offers& offers, const War& war, const Battle& battle, Side side) {
  const auto add = [&](std::string_view verb, const char* label) {
    offers.push_back(battle_offer(war, battle, side, verb, label));
    offers.back().set_for_umpire(battle.stage() == Game::STAGE_WITH_UMPIRE);
  };

  const bool is_host = host_of(battle.way()) == side;
  if (battle.stage() == Game::STAGE_FIGHTING && is_host) {
    add("report", "Report the result");
    add("fight-online", "Fight it online instead");
  } else if (battle.stage() == Game::STAGE_REPORTED && !is_host) {
    add("confirm", "Confirm the result");
    add("dispute", "Dispute it");
  } else if (battle.stage() == Game::STAGE_WITH_UMPIRE && is_host) {
    add("rule", "Rule on the result");
    add("refight", "Have it fought online");

    // So that a campaign can go on when its umpire has gone.
    offers.push_back(battle_offer(war, battle, side, "withdraw", "Withdraw my report, and fight it online"));
    offers.back().set_kind(wire::OFFER_KIND_ASIDE);
  }
}

wire::Preview ask_report(const War& war, Form& form) {
  const Battle& battle = battle_at(war, form, stage_for(form));
  const Game::Outcome outcome = read_outcome(war, battle, form);
  if (battle.stage() == Game::STAGE_WITH_UMPIRE) {
    return outcome_preview(war, battle, outcome, "Rule so");
  }

  wire::Preview preview = outcome_preview(war, battle, outcome, "Report");
  foretell_losses(preview, war, battle, outcome, form.side());
  preview.add_notes(fmt::format("It counts once {} confirms it.", war.name_of(rules::enemy_of(form.side()))));
  return preview;
}

void apply_report(Play& play, Form& form) {
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  *battle.mutable_outcome() = read_outcome(play.war(), battle, form);
  const std::string& region = play.map().name(battle.region());

  if (battle.stage() == Game::STAGE_WITH_UMPIRE) {
    play.journal.tell("umpire", fmt::format("The umpire rules on the battle in {}", region));
    end_battle(play, battle, std::nullopt);
    return;
  }

  battle.set_stage(Game::STAGE_REPORTED);
  play.journal.tell("note", fmt::format("{} reports from {}", play.name_of(form.side()), region))
      .side(form.side())
      .detail(outcome_text(play.war(), battle.outcome()));
}

wire::Preview ask_confirm(const War& war, Form& form) {
  const Battle& battle = battle_at(war, form, Game::STAGE_REPORTED);
  wire::Preview preview = outcome_preview(war, battle, battle.outcome(), "Confirm");
  foretell_losses(preview, war, battle, battle.outcome(), form.side());
  return preview;
}

void apply_confirm(Play& play, Form& form) {
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  play.journal.tell("note", fmt::format("{} confirms the result", play.name_of(form.side()))).side(form.side());
  end_battle(play, battle, std::nullopt);
}

wire::Preview ask_dispute(const War& war, Form& form) {
  const Battle& battle = battle_at(war, form, Game::STAGE_REPORTED);
  wire::Preview preview = outcome_preview(war, battle, battle.outcome(), "Dispute");
  preview.add_warnings(war.theatre.umpired ? "The umpire will rule on it."
                                           : "With no umpire, the battle will be fought again, online.");
  return preview;
}

void apply_dispute(Play& play, Form& form) {
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  play.journal
      .tell("note",
            fmt::format("{} disputes the result in {}", play.name_of(form.side()), play.map().name(battle.region())))
      .side(form.side());

  if (play.theatre.umpired) {
    battle.set_stage(Game::STAGE_WITH_UMPIRE);
  } else {
    begin_fighting(play, battle, Game::WAY_ONLINE);
  }
}

wire::Preview ask_fight_online(const War& war, Form& form) {
  wire::Preview preview;
  preview.set_title(battle_title(war, battle_at(war, form, stage_for(form))));
  preview.set_subtitle("It is fought online, with the same forces");
  preview.set_action("Fight it online");
  preview.set_confirm(true);
  return preview;
}

void apply_fight_online(Play& play, Form& form) {
  Battle& battle = play.battle(ordered_battle(play.war(), form).number());
  if (form.verb() == "refight") {
    play.journal.tell("umpire",
                      fmt::format("The umpire sets aside the result in {}", play.map().name(battle.region())));
  }
  begin_fighting(play, battle, Game::WAY_ONLINE);
}

}  // namespace sandtable::campaign
