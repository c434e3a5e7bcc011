#pragma once

#include "host/game.hpp"
#include "host/reminder.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {

// Both are empty for the server's own changes.
struct Author {
  std::string member;
  std::string order_id;
};

// By member.
using Holidays = std::map<std::string, store::Holiday>;

// A change to a game, as it is drawn up. Nothing is stored or sent until it is given to commit_change.
struct Change {
  Change(const Game& present, Author by, std::uint32_t now);

  const Game& game;
  Author author;

  // The game's next entry, which starts with the last one's conduct. None is made if it is left without a kind.
  stored::Entry entry;
  stored::Agenda agenda;

  // Each is set only if it changes.
  std::optional<rules::State> state;
  std::optional<store::GameRecord> reseated;
  std::optional<Seed> seed;

  // A new revision of the house rules.
  std::shared_ptr<const rules::Rules> new_rules;
  std::vector<wire::Setting> settings;

  // Links to seats.
  std::vector<wire::Invitation> issued;
  SeatIds withdrawn;

  std::vector<Reminder> reminders;

  // For its deadlines. commit_change reads them.
  Holidays holidays;

  bool makes_entry() const { return entry.kind() != stored::ENTRY_KIND_UNSPECIFIED; }
  stored::Conduct& conduct() { return *entry.mutable_conduct(); }
  rules::Dice dice() const { return {game.seed, entry.number()}; }

  // The game goes on from what the rules have made of it.
  void take(stored::EntryKind kind, rules::Step step);

  // Makes an entry that leaves the state alone, and with it any order that can be undone.
  void note(stored::EntryKind kind);

  // `audiences` has a bit for each.
  wire::Event& tell(std::uint32_t audiences, std::string_view role, std::string text);

  // The game is changed from outside the rules, so no earlier offer stands.
  void intervene();

  // Refuses values that the system cannot play by.
  void revise_rules(const state::Scenario& scenario, const rules::HouseValues& values);

  // To change the seats.
  store::GameRecord& record();
};

}  // namespace sandtable::host
