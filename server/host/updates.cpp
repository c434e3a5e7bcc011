#include "host/updates.hpp"

#include "host/call.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {
namespace {

void add_offers(wire::Update& update, const rules::Rules& rules, const rules::State& state, rules::Side side) {
  for (wire::Offer& offer : rules::offers_for(rules, state, side)) {
    *update.add_offers() = std::move(offer);
  }
}

}  // namespace

wire::Update outlook(const rules::Rules& rules, const Position& position, rules::Audience audience) {
  wire::Update update;
  *update.mutable_view() = rules::view_for(rules, position.state, audience);

  // In solo play, the offers of the side that the game waits for come first.
  const rules::Side first = update.view().waiting_for().empty() ? 0 : update.view().waiting_for(0);
  for (const rules::Side side : {first, rules::enemy_of(first)}) {
    if (rules::knows_secrets_of(audience, side)) {
      add_offers(update, rules, position.state, side);
    }
  }

  const stored::Entry& entry = position.entry;
  update.set_can_undo(entry.has_undoable() && rules::knows_secrets_of(audience, entry.undoable().side()));
  return update;
}

Events events_told(const stored::Entry& entry, rules::Audience audience) {
  Events events;
  for (const state::Told& told : entry.told()) {
    if (rules::is_told_to(told, audience)) {
      wire::Event& event = *events.Add();
      event = told.event();
      event.set_update(update_number(entry, audience));
      event.set_time(entry.time());
    }
  }
  return events;
}

const Frame& Updates::frame_for(const rules::Rules& rules, const Position& position, rules::Audience audience) {
  Frame& frame = frames_.at(static_cast<std::size_t>(audience));
  if (!frame && was_seen_by(position.entry, audience)) {
    wire::Update update = outlook(rules, position, audience);
    update.set_number(update_number(position.entry, audience));
    *update.mutable_events() = events_told(position.entry, audience);
    frame = frame_of(&wire::Reply::mutable_update, std::move(update));
  }
  return frame;
}

}  // namespace sandtable::host
