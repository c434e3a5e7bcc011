#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wire/envelope.pb.h"

namespace sandtable::terminal {

// All that the server has said about one game.
struct Game {
  std::string id;
  wire::ScenarioInfo scenario;
  std::vector<wire::SecretBriefing> secret_briefings;
  wire::Table table;

  // Empty unless the game is a campaign's battle.
  wire::CampaignLink campaign;
  std::vector<std::uint32_t> own_sides;
  std::vector<std::uint32_t> own_seats;

  // The side through whose eyes the umpire is looking.
  std::optional<std::uint32_t> eyes;
  std::vector<wire::BotInfo> bots;
  std::vector<wire::HouseRule> house_rules;
  std::string seed_hash;
  std::vector<std::string> later_seed_hashes;
  wire::Company company;

  // The latest update. Its events are in the log.
  wire::Update now;
  std::vector<wire::Event> log;

  // Of all the viewer's channels, as they arrived.
  std::vector<wire::ChatLine> chat;

  // Goes up whenever the log starts afresh.
  int edition = 0;

  const wire::View& view() const { return now.view(); }
  bool is_over() const { return view().has_result(); }
  std::string side_name(std::uint32_t side) const;

  // The number of the latest line in the same channel as this one.
  std::uint32_t last_chat(const wire::ChatLine& like = {}) const;

  bool holds(const wire::Seat& seat) const;
  bool is_umpire() const;

  // No order can be given until the umpire lets play go on, or enters a die.
  bool is_halted() const;

  // Whether the game waits for an order that the viewer can give.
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
