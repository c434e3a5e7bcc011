#include "store/transaction.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/limits.hpp"
#include "store/database.hpp"

namespace sandtable::store {
namespace {

// Protobuf writes a string that is not UTF-8, and then will not read it.
template <typename Message>
Blob readable(const Message& message) {
  // Kept, because parsing into a used message allocates next to nothing.
  thread_local Message read_back;

  Blob blob{message.SerializeAsString()};
  if (!read_back.ParseFromString(blob.bytes)) {
    throw std::logic_error(fmt::format("a {} could not have been read back", message.GetTypeName()));
  }
  return blob;
}

}  // namespace

void Transaction::add_member(const Member& member, const std::string& secret_hash, std::uint32_t time) {
  if (database_.query("SELECT 1 FROM member_links WHERE secret_hash = ?", Blob{secret_hash}).next_row()) {
    return;
  }

  database_.run("INSERT INTO members (id, name, joined_at) VALUES (?, ?, ?)", member.id, member.name, time);
  database_.run("INSERT INTO member_links (secret_hash, member) VALUES (?, ?)", Blob{secret_hash}, member.id);
}

void Transaction::rename(const Member& member) {
  database_.run("UPDATE members SET name = ? WHERE id = ?", member.name, member.id);
}

bool Transaction::save_rule_set(const std::string& member, const wire::RuleSet& set) {
  const bool full = database_
                        .query("SELECT 1 FROM rule_sets WHERE member = ? AND system = ? AND name != ? LIMIT 1 OFFSET ?",
                               member, set.system(), set.name(), limits::rule_sets_a_system - 1)
                        .next_row();
  if (full) {
    return false;
  }

  database_.run("INSERT OR REPLACE INTO rule_sets (member, system, name, body) VALUES (?, ?, ?, ?)", member,
                set.system(), set.name(), readable(set));
  return true;
}

void Transaction::delete_rule_set(const std::string& member, const std::string& system, const std::string& name) {
  database_.run("DELETE FROM rule_sets WHERE member = ? AND system = ? AND name = ?", member, system, name);
}

GameKey Transaction::add_game(const GameRecord& game, const Seed& seed, const state::Scenario& scenario) {
  database_.run("INSERT INTO games (id, creator, seed, info, scenario) VALUES (?, nullif(?, ''), ?, ?, ?)", game.id,
                game.creator, Blob{{seed.begin(), seed.end()}}, readable(game.info), readable(scenario));

  const GameKey key = database_.last_key();
  for (const Seat& seat : game.seats) {
    save_seat(key, seat);
  }
  return key;
}

void Transaction::add_house_rules(GameKey game, std::uint32_t revision, const std::vector<wire::Setting>& settings) {
  stored::HouseRules rules;
  rules.mutable_settings()->Add(settings.begin(), settings.end());
  database_.run("INSERT INTO house_rules (game, revision, body) VALUES (?, ?, ?)", game, revision, readable(rules));
}

void Transaction::save_seat(GameKey game, const Seat& seat) {
  const std::optional<std::string> holder = seat.holder ? std::optional(seat.holder->id) : std::nullopt;
  database_.run("INSERT OR REPLACE INTO seats (game, id, side, holder, taken_at_update) VALUES (?, ?, ?, ?, ?)", game,
                seat.id, seat.side, holder, seat.taken_at_update);
}

void Transaction::issue_link(GameKey game, std::optional<std::uint32_t> seat, const std::string& secret_hash) {
  database_.run("UPDATE game_links SET replaced = TRUE WHERE game = ? AND seat IS ? AND NOT replaced", game, seat);
  database_.run("INSERT INTO game_links (secret_hash, game, seat) VALUES (?, ?, ?)", Blob{secret_hash}, game, seat);
}

void Transaction::append_entry(GameKey game, const stored::Entry& entry) {
  database_.run("INSERT INTO entries (game, number, actor, order_id, body) VALUES (?, ?, ?, ?, ?)", game,
                entry.number(), entry.actor(), entry.order_id(), readable(entry));
}

void Transaction::append_chat(GameKey game, const std::string& speaker, const std::string& say_id,
                              const wire::ChatLine& line) {
  database_.run("INSERT INTO chat (game, number, speaker, say_id, body) VALUES (?, ?, ?, ?, ?)", game, line.number(),
                speaker, say_id, readable(line));
}

}  // namespace sandtable::store
