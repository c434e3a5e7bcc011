#include "host/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/clock.hpp"
#include "host/updates.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {
namespace {

constexpr std::uint32_t first_entry_number = 1;

stored::Entry entry_after(const stored::Entry& last, stored::EntryKind kind, const Author& author) {
  stored::Entry entry;
  entry.set_number(last.number() + 1);
  entry.set_kind(kind);
  entry.set_time(seconds_since_1970());
  entry.set_actor(author.member);
  entry.set_order_id(author.order_id);
  entry.set_house_rules_revision(last.house_rules_revision());
  return entry;
}

// Play goes on from the state as it was read back, so a state that could not be loaded is never stored.
Position position_of(const rules::System& system, stored::Entry entry, rules::Step step) {
  entry.mutable_rolls()->Add(step.rolls.begin(), step.rolls.end());
  for (state::Told& told : step.told) {
    *entry.add_told() = std::move(told);
  }

  entry.set_state(step.state.bytes());
  entry.set_state_version(system.state_version);
  return read_position(system, std::move(entry));
}

// Nearly every entry tells everyone something, which spares comparing what they see.
bool changes_for(const rules::Rules& rules, const Position& before, const Position& after, rules::Audience audience) {
  const auto is_told = [&](const state::Told& told) { return rules::is_told_to(told, audience); };
  return std::ranges::any_of(after.entry.told(), is_told) ||
         outlook(rules, before, audience).SerializeAsString() != outlook(rules, after, audience).SerializeAsString();
}

void number_update(stored::Entry& entry, const stored::Entry& last, rules::Audience audience, bool seen) {
  entry.add_updates(update_number(last, audience) + (seen ? 1 : 0));
  entry.set_seen_by(entry.seen_by() | (seen ? rules::bit_of(audience) : 0));
}

stored::Standing standing_of(const wire::View& open_view, std::uint32_t time) {
  stored::Standing standing;
  standing.set_stage(open_view.has_result() ? open_view.result().headline() : open_view.stage());
  *standing.mutable_waiting_for() = open_view.waiting_for();
  standing.set_finished(open_view.has_result());
  standing.set_played_at(time);
  return standing;
}

Position following(const Game& game, stored::Entry entry, rules::Step step) {
  Position next = position_of(game.system, std::move(entry), std::move(step));
  const wire::View open_view = rules::view_for(*game.rules, next.state, rules::Audience::onlookers);

  // The result gives the seed away, so no game may come back from it.
  if (open_view.has_result()) {
    next.entry.clear_undoable();
  }

  for (const rules::Audience audience : rules::every_audience) {
    number_update(next.entry, game.now.entry, audience, changes_for(*game.rules, game.now, next, audience));
  }

  // Not even the time of an order given in secret shows in a list of games.
  const bool in_the_open = was_seen_by(next.entry, rules::Audience::onlookers);
  *next.entry.mutable_standing() = in_the_open ? standing_of(open_view, next.entry.time()) : game.now.entry.standing();
  return next;
}

state::Told tell_of_undo(const Game& game, const stored::Entry& undone, rules::Audience audience) {
  const rules::Side side = undone.order().side();
  const Events events = events_told(undone, audience);

  state::Told told;
  told.set_audiences(rules::bit_of(audience));
  wire::Event& event = *told.mutable_event();
  event.set_role("undo");
  event.set_side(side);
  event.set_text(fmt::format("{} takes back an order", game.record.info.sides().at(static_cast<int>(side)).name()));
  event.set_detail(events.empty() ? "" : events.begin()->text());
  event.set_undoes(update_number(undone, audience));
  return told;
}

}  // namespace

Position first_entry(const rules::System& system, const rules::Rules& rules, const state::Scenario& scenario,
                     const Seed& seed) {
  stored::Entry nothing;
  nothing.set_house_rules_revision(1);

  Position first = position_of(system, entry_after(nothing, stored::ENTRY_KIND_START, {}),
                               rules::start_game(rules, scenario, rules::Dice(seed, first_entry_number)));
  for (const rules::Audience audience : rules::every_audience) {
    number_update(first.entry, nothing, audience, true);
  }
  *first.entry.mutable_standing() =
      standing_of(rules::view_for(rules, first.state, rules::Audience::onlookers), first.entry.time());
  return first;
}

Position order_entry(const Game& game, const Author& author, const wire::Order& order) {
  stored::Entry entry = entry_after(game.now.entry, stored::ENTRY_KIND_ORDER, author);
  rules::Step step = rules::play(*game.rules, game.now.state, order, rules::Dice(game.seed, entry.number()));

  *entry.mutable_order() = order;
  if (step.undoable) {
    stored::Undoable& undoable = *entry.mutable_undoable();
    undoable.set_entry(entry.number());
    undoable.set_actor(author.member);
    undoable.set_side(order.side());
  }
  return following(game, std::move(entry), std::move(step));
}

Position undo_entry(store::Reader& reader, const Game& game, const Author& author) {
  const stored::Entry undone = reader.entry(game.record.key, game.now.entry.undoable().entry());
  Position earlier = read_position(game.system, reader.entry(game.record.key, undone.number() - 1));

  stored::Entry entry = entry_after(game.now.entry, stored::ENTRY_KIND_UNDO, author);
  entry.set_allocated_undoable(earlier.entry.release_undoable());

  rules::Step step{std::move(earlier.state)};
  for (const rules::Audience audience : rules::every_audience) {
    if (was_seen_by(undone, audience)) {
      step.told.push_back(tell_of_undo(game, undone, audience));
    }
  }
  return following(game, std::move(entry), std::move(step));
}

}  // namespace sandtable::host
