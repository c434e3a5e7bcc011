#include "record/proof.hpp"

namespace sandtable::record {

wire::Proof read_proof(const Archive& archive, rules::Audience audience) {
  wire::Proof proof;
  for (const store::GameSeed& kept : archive.seeds()) {
    const std::string seed = kept.seed ? std::string(kept.seed->begin(), kept.seed->end()) : std::string();
    if (kept.from_entry == 1) {
      proof.set_seed(seed);
    } else {
      wire::LaterSeed& later = *proof.add_later_seeds();
      later.set_seed(seed);
      later.set_from_entry(kept.from_entry);
    }
  }

  for (std::uint32_t number = 1; number <= archive.last().number(); ++number) {
    stored::Entry entry = archive.entry(number);
    if (!entry.rolls().empty()) {
      wire::EntryRolls& rolled = *proof.add_entries();
      rolled.set_entry(number);
      rolled.set_update(was_seen_by(entry, audience) ? update_number(entry, audience) : 0);
      rolled.mutable_rolls()->Swap(entry.mutable_rolls());
    }
  }
  return proof;
}

}  // namespace sandtable::record
