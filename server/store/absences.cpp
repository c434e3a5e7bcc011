// Members' holidays, and how far each has looked at his games.
#include "store/database.hpp"
#include "store/reader.hpp"
#include "store/transaction.hpp"

namespace sandtable::store {

Holiday Reader::holiday(const std::string& member) {
  Query query = database_->query("SELECT began_at, ends_at FROM holidays WHERE member = ?", member);
  return query.next_row() ? Holiday{query.number(0), query.number(1)} : Holiday();
}

void Transaction::save_holiday(const std::string& member, const Holiday& holiday) {
  database_.run("INSERT OR REPLACE INTO holidays (member, began_at, ends_at) VALUES (?, ?, ?)", member,
                holiday.began_at, holiday.ends_at);
}

std::uint32_t Reader::last_looked(GameKey game, const std::string& member, std::uint32_t audience) {
  Query query = database_->query("SELECT latest FROM looks WHERE game = ? AND member = ? AND audience = ?", game,
                                 member, audience);
  return query.next_row() ? query.number(0) : 0;
}

void Transaction::save_look(GameKey game, const std::string& member, std::uint32_t audience, std::uint32_t update) {
  database_.run(
      "INSERT INTO looks (game, member, audience, latest) VALUES (?, ?, ?, ?) "
      "ON CONFLICT DO UPDATE SET latest = max(latest, excluded.latest)",
      game, member, audience, update);
}

}  // namespace sandtable::store
