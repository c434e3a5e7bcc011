#pragma once

#include <string>
#include <vector>

#include "host/game.hpp"
#include "host/seats.hpp"
#include "wire/play.pb.h"

// Chat and signals. Who hears one is worked out from the seats as it is sent, so a former holder hears nothing more.
// A `sitter` is a Visitor's sitter_id().
namespace sandtable::host {

inline bool hears_side(const store::GameRecord& game, const std::string& sitter, rules::Side side) {
  return commands(game, sitter, side) || is_umpire(game, sitter);
}

// For a snapshot: the table's lines after `seen`, then the latest of each other channel that he may read.
std::vector<wire::ChatLine> chat_for(store::Reader& reader, const Game& game, const std::string& sitter,
                                     std::uint32_t seen);

}  // namespace sandtable::host
