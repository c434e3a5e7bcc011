// The parts of Transaction and Reader that concern notices.
#include "store/outbox.hpp"

#include "store/database.hpp"
#include "store/reader.hpp"
#include "store/transaction.hpp"

namespace sandtable::store {

void Transaction::save_contact(const Contact& contact) {
  if (contact.channel == wire::NOTICE_CHANNEL_UNSPECIFIED) {
    database_.run("DELETE FROM contacts WHERE member = ?", contact.member);
    return;
  }

  database_.run(
      "INSERT INTO contacts (member, channel, address) VALUES (?1, ?2, ?3) ON CONFLICT (member) DO UPDATE "
      "SET channel = ?2, address = ?3, trouble = '', failures = 0, retry_at = 0, quiet_until = 0, gone = FALSE "
      "WHERE channel != ?2 OR address != ?3",
      contact.member, static_cast<int>(contact.channel), contact.address);
}

void Transaction::save_reception(const Contact& contact) {
  const Reception& reception = contact.reception;
  database_.run(
      "UPDATE contacts SET trouble = ?, failures = ?, retry_at = ?, quiet_until = ?, gone = ? "
      "WHERE member = ? AND channel = ? AND address = ?",
      reception.trouble, reception.failures, reception.retry_at, reception.quiet_until, reception.gone ? 1 : 0,
      contact.member, static_cast<int>(contact.channel), contact.address);
}

void Transaction::change_outbox(GameKey game, const OutboxChange& change) {
  for (const std::string& member : change.excused) {
    database_.run("DELETE FROM outbox WHERE game = ? AND member = ?", game, member);
  }
  for (const NoticeKind kind : change.withdrawn) {
    database_.run("DELETE FROM outbox WHERE game = ? AND kind = ?", game, static_cast<int>(kind));
  }

  if (!change.active.empty()) {
    database_.run("UPDATE outbox SET send_at = ? WHERE game = ? AND member = ?", change.active_until, game,
                  change.active);
  }

  for (const Notice& notice : change.added) {
    database_.run(
        "INSERT OR REPLACE INTO outbox (game, member, kind, send_at, due_at) "
        "SELECT ?, member, ?, ?, ? FROM contacts WHERE member = ?",
        game, static_cast<int>(notice.kind), notice.send_at, notice.due_at, notice.member);
  }
}

void Transaction::remove_notice(const std::string& member, const std::string& id) {
  database_.run("DELETE FROM outbox WHERE member = ? AND id = ?", member, id);
}

Contact Reader::contact(const std::string& member) {
  Query query = database_->query(
      "SELECT channel, address, trouble, failures, retry_at, quiet_until, gone FROM contacts WHERE member = ?", member);
  if (!query.next_row()) {
    return {.member = member};
  }

  return {member, static_cast<wire::NoticeChannel>(query.number(0)), query.text(1),
          Reception{query.text(2), query.number(3), query.number(4), query.number(5), query.number(6) != 0}};
}

std::optional<Notice> Reader::next_notice(const std::string& member) {
  Query query = database_->query(
      "SELECT kind, send_at, due_at, outbox.id, games.id FROM outbox JOIN games ON key = game "
      "WHERE member = ? ORDER BY send_at LIMIT 1",
      member);
  if (!query.next_row()) {
    return std::nullopt;
  }

  return Notice{.member = member,
                .kind = static_cast<NoticeKind>(query.number(0)),
                .send_at = query.number(1),
                .due_at = query.number(2),
                .id = query.text(3),
                .game = query.text(4)};
}

std::vector<std::string> Reader::members_with_notices() {
  Query query = database_->query("SELECT DISTINCT member FROM outbox");

  std::vector<std::string> members;
  while (query.next_row()) {
    members.push_back(query.text(0));
  }
  return members;
}

}  // namespace sandtable::store
