#pragma once

#include <span>
#include <string>

#include "wire/event.pb.h"

namespace sandtable {

struct DiceChecked {
  int rolls = 0;

  // How many of them the events showed.
  int shown = 0;
};

// Rolls a finished game's dice again. The seed must have the hash that was published, every roll of the proof must
// be the one that the seed gives, and every roll of an event must be among those of the update that brought it.
// A Refusal names the first thing that is wrong.
DiceChecked check_dice(const wire::Proof& proof, const std::string& published_hash,
                       std::span<const wire::Event> events);

}  // namespace sandtable
