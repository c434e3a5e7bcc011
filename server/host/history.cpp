#include "host/history.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "host/standing_orders.hpp"
#include "host/updates.hpp"

namespace sandtable::host {
namespace {

std::size_t bytes_in(const Events& events) {
  std::size_t bytes = 0;
  for (const wire::Event& event : events) {
    bytes += event.ByteSizeLong();
  }
  return bytes;
}

}  // namespace

// An entry makes one update at most, so the two numbers differ by no more than the entries that went unseen.
std::uint32_t entry_that_made(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t update) {
  return record::number_that_made(reader, game.record.key, game.now.entry, audience, update);
}

wire::History read_history(store::Reader& reader, const Game& game, const Viewer& viewer, std::uint32_t first,
                           std::uint32_t end) {
  const rules::Audience audience = viewer.audience;
  wire::History history;
  history.set_events_from(std::clamp(end, 1U, update_number(game.now.entry, audience) + 1));
  if (history.events_from() <= first) {
    return history;
  }

  const std::uint32_t oldest =
      history.events_from() - std::min(history.events_from() - first, limits::updates_in_reply);

  // Gathered backwards, so that it is the oldest that are left out.
  std::size_t bytes = 0;
  std::uint32_t number = entry_that_made(reader, game, audience, history.events_from() - 1);
  for (; history.events_from() > oldest; --number) {
    const stored::Entry entry = reader.entry(game.record.key, number);
    if (!was_seen_by(entry, audience)) {
      continue;
    }

    Events events = events_told(entry, audience);
    mark_standing_order(events, game, entry, viewer.member);
    bytes += bytes_in(events);
    if (bytes > limits::event_bytes_in_reply && !history.events().empty()) {
      break;
    }

    std::for_each(events.rbegin(), events.rend(),
                  [&](wire::Event& event) { *history.add_events() = std::move(event); });
    history.set_events_from(update_number(entry, audience));
  }

  std::reverse(history.mutable_events()->pointer_begin(), history.mutable_events()->pointer_end());
  return history;
}

}  // namespace sandtable::host
