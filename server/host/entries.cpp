#include "host/entries.hpp"

#include <algorithm>

#include "host/battle_list.hpp"
#include "host/deadlines.hpp"
#include "host/duties.hpp"
#include "host/timer.hpp"
#include "host/updates.hpp"

namespace sandtable::host {
namespace {

// Play goes on from the state as it was read back, so a state that could not be loaded is never stored.
Position position_of(const rules::System& system, stored::Entry entry, const rules::State& state) {
  entry.set_state(state.bytes());
  entry.set_state_version(system.state_version);
  return read_position(system, std::move(entry));
}

// Nearly every entry tells everyone something, which spares comparing what they see.
bool changes_for(const Game& before, const Game& after, rules::Audience audience) {
  const auto is_told = [&](const state::Told& told) { return rules::is_told_to(told, audience); };
  return std::ranges::any_of(after.now.entry.told(), is_told) || outlook_differs(before, after, audience);
}

void number_update(stored::Entry& entry, const stored::Entry& last, rules::Audience audience, bool seen) {
  entry.add_updates(update_number(last, audience) + (seen ? 1 : 0));
  entry.set_seen_by(entry.seen_by() | (seen ? rules::bit_of(audience) : 0));
}

stored::Standing standing_of(const wire::View& open_view, const stored::Entry& entry) {
  stored::Standing standing;
  standing.set_stage(open_view.has_result() ? open_view.result().headline() : open_view.stage());
  *standing.mutable_waiting_for() = open_view.waiting_for();
  standing.set_finished(open_view.has_result());
  standing.set_hidden_movement(open_view.hidden_movement());
  standing.set_played_at(entry.time());
  standing.set_halt(entry.conduct().halt());
  return standing;
}

// With hidden movement, which seats still have men to act is the side's own business.
void name_waited_seats(Game& game) {
  stored::Standing& standing = *game.now.entry.mutable_standing();
  for (const Go& go : game.goes) {
    if (!standing.hidden_movement()) {
      standing.mutable_waited_seats()->Add(go.waited.begin(), go.waited.end());
    }
  }

  for (const store::Seat& seat : game.record.seats) {
    if (seat.is_umpires() && std::ranges::any_of(game.goes, &Go::waits_for_umpire)) {
      standing.add_waited_seats(seat.id);
    }
  }
}

// The result gives the seed away, so only a rewind comes back from it. With hidden movement, an unseen order of the
// enemy's would end the right to undo, and so give itself away.
bool may_stay_undoable(const Game& game, const wire::View& open_view) {
  const rules::Side enemy = rules::enemy_of(game.now.entry.undoable().side());
  return !open_view.has_result() && (!open_view.hidden_movement() || game.goes.at(enemy).waited.empty());
}

// Otherwise the last voter could play on, and agree only if he lost.
void drop_overtaken_rewind(Game& game) {
  const stored::Entry& entry = game.now.entry;
  const bool player_rolled = entry.bot().empty() && !entry.rolls().empty() && entry.seen_by() == rules::everyone;
  if (game.agenda.items.proposal().has_back_to_entry() && (player_rolled || game.standing().finished())) {
    game.agenda.items.clear_proposal();
  }
}

void close_entry(const Game& before, Game& after) {
  stored::Entry& entry = after.now.entry;
  const wire::View open_view = after.headlines();
  if (!may_stay_undoable(after, open_view)) {
    entry.clear_undoable();
  }
  if (open_view.has_result()) {
    entry.mutable_conduct()->clear_halt();
    entry.mutable_conduct()->clear_halt_reason();
  }

  for (const rules::Audience audience : rules::every_audience) {
    number_update(entry, before.now.entry, audience, changes_for(before, after, audience));
  }

  // Not even the time of an order given in secret shows in a list of games.
  if (entry.seen_by() == rules::everyone) {
    *entry.mutable_standing() = standing_of(open_view, entry);
    name_waited_seats(after);
  } else {
    *entry.mutable_standing() = before.standing();
  }
}

}  // namespace

Position first_entry(const rules::System& system, const rules::Rules& rules, const state::Scenario& scenario,
                     const Seed& seed) {
  stored::Entry entry;
  entry.set_number(1);
  entry.set_kind(stored::ENTRY_KIND_START);
  entry.set_house_rules_revision(1);

  const rules::Step start = rules::start_game(rules, scenario, rules::Dice(seed, entry.number()));
  entry.mutable_rolls()->Add(start.rolls.begin(), start.rolls.end());
  entry.mutable_told()->Add(start.told.begin(), start.told.end());
  for (const rules::Audience audience : rules::every_audience) {
    number_update(entry, {}, audience, true);
  }

  Position first = position_of(system, std::move(entry), start.state);
  *first.entry.mutable_standing() = standing_of(rules.headlines(first.state), first.entry);
  return first;
}

void begin_play(Game& game, std::uint32_t now) {
  game.now.entry.set_time(now);
  game.now.entry.mutable_standing()->set_played_at(now);

  game.goes = goes_in(game);
  name_waited_seats(game);
  start_deadlines(game, now);
  game.agenda.wake_at = next_duty_at(game);
}

Game game_after(Change& change) {
  const Game& before = change.game;
  const bool makes_entry = change.makes_entry();
  const std::uint32_t time = change.entry.time();

  Game after{change.reseated.value_or(before.record), change.seed.value_or(before.seed), before.system,
             change.new_rules ? change.new_rules : before.rules,
             makes_entry
                 ? position_of(before.system, std::move(change.entry), change.state ? *change.state : before.now.state)
                 : before.now};
  after.agenda.items = change.agenda;
  if (makes_entry) {
    // As loading it will.
    after.rules->check(after.now.state);
  }

  follow_battles(before, after, change);
  after.goes = goes_in(after);
  if (makes_entry) {
    close_entry(before, after);
    drop_overtaken_rewind(after);
  }

  keep_time(after, makes_entry && after.now.entry.seen_by() == rules::everyone, time);
  keep_deadlines(before, after, change.holidays, time);
  after.agenda.wake_at = next_duty_at(after);
  return after;
}

}  // namespace sandtable::host
