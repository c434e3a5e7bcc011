#pragma once

#include <array>
#include <map>

#include "host/connection.hpp"
#include "host/game.hpp"
#include "wire/play.pb.h"

namespace sandtable::host {

// What the viewer sees and may do: his latest update, without its events.
wire::Update outlook(const Game& game, const Viewer& viewer);

// Whether the outlook of anyone in the audience differs between the two.
bool outlook_differs(const Game& before, const Game& after, rules::Audience audience);

// The updates that a game's latest entry makes. Each is built once, and only for a viewer who is there.
class Updates {
 public:
  // Null if he saw no change.
  const Frame& frame_for(const Game& game, const Viewer& viewer);

  // Keeps only the frames.
  void forget_views() { views_ = {}; }

 private:
  std::array<std::optional<rules::PackedView>, rules::every_audience.size()> views_;
  std::map<std::pair<rules::Audience, std::string>, Frame> frames_;
};

}  // namespace sandtable::host
