// The parts of Transaction and Reader that only the operator needs.
#include <fmt/format.h>

#include "store/database.hpp"
#include "store/migrations.hpp"
#include "store/reader.hpp"
#include "store/transaction.hpp"

namespace sandtable::store {
namespace {

// A battle that is too damaged to name its campaign is left to be deleted by itself.
std::vector<std::string> battles_fought_for(Database& database, const std::string& campaign) {
  std::vector<std::string> battles;
  for (Query query = database.query("SELECT id, origin FROM games WHERE origin IS NOT NULL"); query.next_row();) {
    stored::BattleOrigin origin;
    if (origin.ParseFromString(query.text(1)) && origin.campaign() == campaign) {
      battles.push_back(query.text(0));
    }
  }
  return battles;
}

void erase_game(Database& database, const std::string& id) {
  database.run("INSERT INTO deleted_games (key, id) SELECT key, id FROM games WHERE id = ?", id);
  const GameKey key = database.last_key();

  // The other tables follow by themselves.
  for (const char* table : {"seeds", "house_rules", "seats", "sitters", "looks", "rosters", "game_links", "entries",
                            "receipts", "agendas", "chat"}) {
    database.run_script(fmt::format("DELETE FROM {} WHERE game = {}", table, key));
  }
  database.run("DELETE FROM games WHERE key = ?", key);
}

}  // namespace

std::vector<std::string> Transaction::delete_game(const std::string& id) {
  if (!has_game(id)) {
    return {};
  }

  std::vector<std::string> games = battles_fought_for(database_, id);
  games.push_back(id);
  for (const std::string& game : games) {
    erase_game(database_, game);
  }
  return games;
}

void Transaction::replace_member_links(const std::string& member, const std::optional<std::string>& secret_hash) {
  database_.run("DELETE FROM member_links WHERE member = ?", member);
  if (secret_hash) {
    database_.run("INSERT INTO member_links (secret_hash, member) VALUES (?, ?)", Blob{*secret_hash}, member);
  }
}

void Transaction::delete_member(const std::string& member) {
  // Otherwise the invitation that he once accepted would open the seat again.
  database_.run(
      "UPDATE game_links SET replaced = TRUE WHERE (game, seat) IN (SELECT game, id FROM seats WHERE holder = ?)",
      member);

  for (const char* sql : {"UPDATE seats SET holder = NULL WHERE holder = ?",
                          "UPDATE seats SET former_holder = NULL WHERE former_holder = ?",
                          "UPDATE games SET creator = NULL WHERE creator = ?", "DELETE FROM sitters WHERE member = ?",
                          "DELETE FROM looks WHERE member = ?", "DELETE FROM rule_sets WHERE member = ?",
                          "DELETE FROM holidays WHERE member = ?", "DELETE FROM member_links WHERE member = ?",
                          "DELETE FROM members WHERE id = ?"}) {
    database_.run(sql, member);
  }
}

void Transaction::touch() {
  database_.run_script(fmt::format("PRAGMA user_version = {}", latest_schema_version()));
}

std::vector<Membership> Reader::memberships() {
  Query query = database_->query(
      "SELECT id, name, joined_at, (SELECT count(*) FROM sitters WHERE member = id) FROM members "
      "ORDER BY name COLLATE NOCASE, joined_at");

  std::vector<Membership> found;
  while (query.next_row()) {
    found.push_back({{query.text(0), query.text(1)}, query.number(2), query.number(3)});
  }
  return found;
}

std::vector<std::string> Reader::battles_of(const std::string& campaign) {
  return battles_fought_for(*database_, campaign);
}

std::optional<std::string> Reader::campaign_of(const std::string& battle) {
  Query query = database_->query("SELECT origin FROM games WHERE id = ? AND origin IS NOT NULL", battle);

  stored::BattleOrigin origin;
  const bool has_one = query.next_row() && origin.ParseFromString(query.text(0)) && has_game(origin.campaign());
  return has_one ? std::optional(origin.campaign()) : std::nullopt;
}

bool Reader::has_game(const std::string& id) {
  return database_->query("SELECT 1 FROM games WHERE id = ?", id).next_row();
}

bool Reader::was_deleted(const std::string& game) {
  return database_->query("SELECT 1 FROM deleted_games WHERE id = ?", game).next_row();
}

Census Reader::census() {
  Query query = database_->query(
      "SELECT (SELECT count(*) FROM members), (SELECT count(*) FROM games), (SELECT count(*) FROM outbox)");
  query.require_row("its counts");
  return {.members = query.number(0), .games = query.number(1), .notices = query.number(2)};
}

}  // namespace sandtable::store
