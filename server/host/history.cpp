#include "host/history.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "host/updates.hpp"

namespace sandtable::host {
namespace {

// An entry makes one update at most, so the two numbers differ by no more than the entries that went unseen.
std::uint32_t entry_that_made(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t update) {
  std::uint32_t low = update;
  std::uint32_t high = update + game.now.entry.number() - update_number(game.now.entry, audience);

  while (low < high) {
    const std::uint32_t middle = low + (high - low) / 2;
    if (update_number(reader.entry(game.record.key, middle), audience) < update) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

std::size_t bytes_in(const Events& events) {
  std::size_t bytes = 0;
  for (const wire::Event& event : events) {
    bytes += event.ByteSizeLong();
  }
  return bytes;
}

}  // namespace

wire::History read_history(store::Reader& reader, const Game& game, rules::Audience audience, std::uint32_t first,
                           std::uint32_t end) {
  wire::History history;
  history.set_events_from(std::clamp(end, 1U, update_number(game.now.entry, audience) + 1));
  if (history.events_from() <= first) {
    return history;
  }

  // Gathered backwards, so that it is the oldest that are left out.
  std::size_t bytes = 0;
  std::uint32_t number = entry_that_made(reader, game, audience, history.events_from() - 1);
  for (; history.events_from() > first; --number) {
    const stored::Entry entry = reader.entry(game.record.key, number);
    if (!was_seen_by(entry, audience)) {
      continue;
    }

    Events events = events_told(entry, audience);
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

wire::Proof read_proof(store::Reader& reader, const Game& game, rules::Audience audience) {
  wire::Proof proof;
  proof.mutable_seed()->assign(game.seed.begin(), game.seed.end());

  for (std::uint32_t number = 1; number <= game.now.entry.number(); ++number) {
    stored::Entry entry = reader.entry(game.record.key, number);
    if (!entry.rolls().empty()) {
      wire::EntryRolls& rolled = *proof.add_entries();
      rolled.set_entry(number);
      rolled.set_update(was_seen_by(entry, audience) ? update_number(entry, audience) : 0);
      rolled.mutable_rolls()->Swap(entry.mutable_rolls());
    }
  }
  return proof;
}

}  // namespace sandtable::host
