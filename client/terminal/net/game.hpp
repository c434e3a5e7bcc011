#pragma once

#include <string>
#include <vector>

#include "wire/envelope.pb.h"

namespace sandtable::terminal {

// All that the server has said about one game.
struct Game {
  std::string id;
  wire::ScenarioInfo scenario;
  wire::Table table;
  std::vector<std::uint32_t> own_sides;
  std::vector<wire::HouseRule> house_rules;
  std::string seed_hash;
  wire::Company company;

  // The latest update. Its events are in the log.
  wire::Update now;
  std::vector<wire::Event> log;
  std::vector<wire::ChatLine> chat;

  // Goes up whenever the log starts afresh.
  int edition = 0;

  const wire::View& view() const { return now.view(); }
  bool is_over() const { return view().has_result(); }
  std::uint32_t last_chat() const { return chat.empty() ? 0 : chat.back().number(); }
  std::string side_name(std::uint32_t side) const;

  // Whether the game waits for one of the viewer's sides.
  bool waits_for_viewer() const;

  // Whether the snapshot carries on from what is here, rather than being another game or another viewer's.
  bool leads_to(const wire::Snapshot& snapshot) const;

  void forget();

  // Whatever is here already is passed over, so a message may come twice.
  void learn(const wire::Snapshot& snapshot);
  void learn(const wire::Update& update);
  void learn(const wire::ChatLine& line);
};

}  // namespace sandtable::terminal
