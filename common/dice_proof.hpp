#pragma once

#include <span>
#include <string>

#include "wire/event.pb.h"

namespace sandtable {

struct DiceChecked {
  // Those that were rolled again from a seed.
  int rolls = 0;

  // Those that nothing can vouch for: rolled on a real table, and rolled from a seed that is not given.
  int entered = 0;
  int without_seed = 0;

  // How many of all these the events showed.
  int shown = 0;
};

// Rolls again every roll whose seed the proof gives. `hashes` has the one that was published for each seed, in order.
// A Refusal names the first thing that is wrong.
DiceChecked check_rolls(const wire::Proof& proof, std::span<const std::string> hashes);

// The same for a finished game, whose last seed must be given. Every roll of an event must also be among those of the
// update that brought it.
DiceChecked check_dice(const wire::Proof& proof, const std::string& published_hash, std::span<const wire::Event> events,
                       std::span<const std::string> later_hashes = {});

// Whether the roll that was made could be the one that an event shows. One that was entered must be shown as such.
bool vouches_for(const wire::Roll& made, const wire::Roll& shown);

}  // namespace sandtable
