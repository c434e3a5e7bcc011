#include "store/transaction.hpp"

#include "common/limits.hpp"
#include "store/database.hpp"
#include "store/export.pb.h"
#include "store/readable.hpp"

namespace sandtable::store {
namespace {

std::optional<std::string> id_of(const std::optional<Member>& member) {
  return member ? std::optional(member->id) : std::nullopt;
}

stored::SeatTerms terms_of(const Seat& seat) {
  stored::SeatTerms terms;
  terms.set_bot(seat.bot);
  terms.mutable_commands()->Add(seat.commands.begin(), seat.commands.end());
  terms.set_leader(seat.leader);
  terms.set_untouched(seat.untouched);
  return terms;
}

}  // namespace

EntryRow::EntryRow(const stored::Entry& entry)
    : number(entry.number()), actor(entry.actor()), order_id(entry.order_id()), body(readable(entry).bytes) {}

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

GameKey Transaction::add_game(const GameRecord& game, const state::Scenario& scenario) {
  const std::optional<Blob> origin = game.origin ? std::optional(readable(*game.origin)) : std::nullopt;

  // The owner is kept by his id alone, so that he can be renamed or deleted.
  wire::ScenarioInfo info = *game.info;
  info.clear_owner();

  // Left to itself, SQLite would give out a deleted game's key again.
  database_.run(
      "INSERT INTO games (key, id, creator, info, scenario, origin) VALUES ("
      "1 + max(ifnull((SELECT max(key) FROM games), 0), ifnull((SELECT max(key) FROM deleted_games), 0)), "
      "?, nullif(?, ''), ?, ?, ?)",
      game.id, game.creator, readable(info), readable(scenario), origin);

  const GameKey key = database_.last_key();
  save_seating(key, game.seats, game.sitters);
  add_game_source(key, game.info->owner().id(), scenario);
  return key;
}

bool Transaction::has_game(const std::string& id) {
  return database_.query("SELECT 1 FROM games WHERE id = ?", id).next_row();
}

void Transaction::add_roster(GameKey game, const stored::Roster& roster) {
  database_.run("INSERT INTO rosters (game, body) VALUES (?, ?)", game, readable(roster));
}

void Transaction::add_seed(GameKey game, const GameSeed& seed) {
  std::optional<Blob> bytes;
  if (seed.seed) {
    bytes = Blob{{seed.seed->begin(), seed.seed->end()}};
  }
  database_.run("INSERT INTO seeds (game, from_entry, hash, seed) VALUES (?, ?, ?, ?)", game, seed.from_entry,
                Blob{seed.hash}, bytes);
}

void Transaction::add_house_rules(GameKey game, std::uint32_t revision, const std::vector<wire::Setting>& settings) {
  stored::HouseRules rules;
  rules.mutable_settings()->Add(settings.begin(), settings.end());
  database_.run("INSERT INTO house_rules (game, revision, body) VALUES (?, ?, ?)", game, revision, readable(rules));
}

void Transaction::save_seating(GameKey game, const std::vector<Seat>& seats, const std::vector<Sitter>& sitters) {
  database_.run("DELETE FROM seats WHERE game = ?", game);
  for (const Seat& seat : seats) {
    database_.run("INSERT INTO seats (game, id, side, holder, former_holder, terms) VALUES (?, ?, ?, ?, ?, ?)", game,
                  seat.id, seat.side, id_of(seat.holder), id_of(seat.former_holder), readable(terms_of(seat)));
  }

  for (const Sitter& sitter : sitters) {
    database_.run("INSERT OR REPLACE INTO sitters (game, member, sides, reseated_at_update) VALUES (?, ?, ?, ?)", game,
                  sitter.member.id, sitter.sides, sitter.reseated_at_update);
  }
}

void Transaction::save_agenda(GameKey game, const GameAgenda& agenda) {
  database_.run("INSERT OR REPLACE INTO agendas (game, wake_at, body) VALUES (?, ?, ?)", game, agenda.wake_at,
                readable(agenda.items));
}

void Transaction::issue_link(GameKey game, std::optional<std::uint32_t> seat, const std::string& secret_hash) {
  withdraw_link(game, seat);
  database_.run("INSERT INTO game_links (secret_hash, game, seat) VALUES (?, ?, ?)", Blob{secret_hash}, game, seat);
}

void Transaction::withdraw_link(GameKey game, std::optional<std::uint32_t> seat) {
  database_.run("UPDATE game_links SET replaced = TRUE WHERE game = ? AND seat IS ? AND NOT replaced", game, seat);
}

void Transaction::append_entry(GameKey game, const EntryRow& entry) {
  database_.run("INSERT INTO entries (game, number, actor, order_id, body) VALUES (?, ?, ?, nullif(?, ''), ?)", game,
                entry.number, entry.actor, entry.order_id, Blob{entry.body});
}

void Transaction::add_receipt(GameKey game, const std::string& actor, const std::string& order_id) {
  database_.run("INSERT INTO receipts (game, actor, order_id) VALUES (?, ?, ?)", game, actor, order_id);
}

void Transaction::append_chat(GameKey game, const std::string& channel, const std::string& speaker,
                              const std::string& say_id, const wire::ChatLine& line) {
  database_.run("INSERT INTO chat (game, channel, number, speaker, say_id, body) VALUES (?, ?, ?, ?, ?, ?)", game,
                channel, line.number(), speaker, say_id, readable(line));
}

}  // namespace sandtable::store
