#pragma once

#include <memory>

#include "host/goes.hpp"
#include "host/host.hpp"
#include "host/rule_cache.hpp"
#include "record/entries.hpp"
#include "rules/core/rules.hpp"
#include "store/reader.hpp"

namespace sandtable::host {

using record::Events;
using record::events_told;
using record::update_number;
using record::was_seen_by;

// An entry, with the state that it holds ready for the rules.
struct Position {
  stored::Entry entry;
  rules::State state;

  // Once the entry has been serialised and told. It keeps its number, kind, house rules, update numbers, undoable,
  // standing and conduct.
  void forget_the_past();
};

using PrintsByAudience = std::array<rules::Prints, rules::every_audience.size()>;

// What is kept in memory of a game in play. All of it is on disk.
struct Game {
  store::GameRecord record;
  Seed seed;
  const rules::System& system;

  // Shared with bots that are still thinking when the house rules change.
  std::shared_ptr<const rules::Rules> rules;
  Position now;
  store::ChatCounts chat_lines;
  store::GameAgenda agenda;

  // Worked out from the rest.
  Goes goes;

  // Of the present view, for each audience that was sent it in an update.
  PrintsByAudience prints;

  // What `known_to` has worked out. Only a game that is in the midst of a change keeps it.
  mutable std::array<std::optional<rules::State>, rules::every_audience.size()> redacted;

  const stored::Conduct& conduct() const { return now.entry.conduct(); }
  const stored::Standing& standing() const { return now.entry.standing(); }
  bool is_halted() const { return conduct().halt() != wire::HALT_UNSPECIFIED; }
  bool awaits_dice() const { return agenda.items.has_awaited(); }

  const rules::State& known_to(rules::Audience audience) const;

  // Three ways to the same view: whole, quickest to send, and the little of the onlookers' that a list of games needs.
  wire::View view(rules::Audience audience) const;
  rules::PackedView packed_view(rules::Audience audience, const rules::Prints& held, rules::ViewMemo& memo) const;
  wire::View headlines() const;

  // Takes over how play stands, which is all but the record and the chat.
  void play_on_from(Game later);
};

// It reads one entry, however long the game. A game that cannot be read is a fault, never a Refusal.
Game load_game(store::Reader& reader, const FindSystem& find_system, RuleCache& prepared, store::GameRecord record);

Position read_position(const rules::System& system, stored::Entry entry);

rules::HouseValues read_house_values(store::Reader& reader, const Game& game);

// Without loading the game.
rules::HouseValues read_house_values(store::Reader& reader, const rules::System& system, store::GameKey game);

}  // namespace sandtable::host
