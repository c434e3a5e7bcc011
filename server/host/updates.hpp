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
  // Null if he saw no change. What he holds of the view `before` is left out, if he asked for changes only.
  const Frame& frame_for(const Game& before, const Game& game, const Viewer& viewer, bool changes_only);
  bool has_frame_for(const Viewer& viewer, bool changes_only) const;

  // Keeps only the frames and the prints.
  void forget_views();

  PrintsByAudience take_prints() { return std::move(prints_); }

 private:
  using ViewKey = std::pair<rules::Audience, bool>;
  using FrameKey = std::pair<ViewKey, std::string>;

  const rules::PackedView& view_for(const Game& before, const Game& game, ViewKey key);

  rules::ViewMemo memo_;
  std::map<ViewKey, rules::PackedView> views_;
  std::map<FrameKey, Frame> frames_;
  PrintsByAudience prints_;
};

}  // namespace sandtable::host
