#include "record/entries.hpp"

#include "rules/core/journal.hpp"

namespace sandtable::record {

std::uint32_t update_number(const stored::Entry& entry, rules::Audience audience) {
  const int index = static_cast<int>(audience);
  return index < entry.updates_size() ? entry.updates(index) : 0;
}

bool was_seen_by(const stored::Entry& entry, rules::Audience audience) {
  return (entry.seen_by() & rules::bit_of(audience)) != 0;
}

// An entry makes one update at most, so the two numbers differ by no more than the entries that went unseen.
std::uint32_t number_that_made(store::Reader& reader, store::GameKey game, const stored::Entry& last,
                               rules::Audience audience, std::uint32_t update) {
  std::uint32_t low = update;
  std::uint32_t high = update + last.number() - update_number(last, audience);

  while (low < high) {
    const std::uint32_t middle = low + (high - low) / 2;
    if (update_number(reader.entry(game, middle), audience) < update) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

std::vector<state::Blow> blows_known(const stored::Entry& entry, rules::Audience audience) {
  std::vector<state::Blow> known;
  for (const state::Blow& blow : entry.blows()) {
    if ((blow.audiences() & entry.seen_by() & rules::bit_of(audience)) != 0) {
      known.push_back(blow);
    }
  }
  return known;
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

}  // namespace sandtable::record
