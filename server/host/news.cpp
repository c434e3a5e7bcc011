#include "host/news.hpp"

#include <spdlog/spdlog.h>

namespace sandtable::host {
namespace {

bool has_overdue_opponent(const stored::Deadlines& deadlines, const store::GameRecord& record,
                          const std::string& member) {
  return std::ranges::any_of(deadlines.moves(), [&](const stored::TimedMove& move) {
    return move.overdue() && !commands(record, member, move.side());
  });
}

bool still_faces_deadline(const stored::Deadlines& deadlines, const store::Notice& notice, std::uint32_t now) {
  return notice.due_at > now && std::ranges::count(deadlines.moves(), notice.due_at, &stored::TimedMove::due_at) > 0;
}

// Its words come only from the record and the standing, which hold no secret.
std::optional<notices::News> news_as_stored(Club& club, const store::Notice& notice) {
  const store::GameRecord record = club.store.read().game(notice.game).value();
  const std::optional<store::Member> member = seated_member(record, notice.member);
  if (!member) {
    return std::nullopt;
  }

  notices::News news{.kind = notice.kind,
                     .id = notice.id,
                     .time = club.now(),
                     .member_name = member->name,
                     .game = record.id,
                     .title = record.info->title(),
                     .stage = club.store.read().last_entry(record.key).standing().stage(),
                     .due_at = notice.due_at};

  if (const std::vector<rules::Side> sides = sides_held(record, member->id); sides.size() == 1) {
    news.opponents = players_of(record, seats_of_side(record, rules::enemy_of(sides.front())));
  }

  const stored::Deadlines deadlines = club.store.read().agenda(record.key).items.deadlines();
  if (notice.kind == store::NoticeKind::may_chase && !has_overdue_opponent(deadlines, record, member->id)) {
    return std::nullopt;
  }

  // When both are late, he cannot claim, and what he needs to hear is that it is his own move.
  const auto is_his_and_overdue = [&](const stored::TimedMove& move) {
    return move.overdue() && commands(record, member->id, move.side());
  };
  if (notice.kind == store::NoticeKind::may_chase && std::ranges::any_of(deadlines.moves(), is_his_and_overdue)) {
    news.kind = store::NoticeKind::your_move;
  }

  // The deadline may have passed or been moved since, but it is still his move.
  if (notice.kind == store::NoticeKind::time_is_short && !still_faces_deadline(deadlines, notice, news.time)) {
    news.kind = store::NoticeKind::your_move;
  }
  return news;
}

}  // namespace

// A game that cannot be read must not hold up the member's other notices.
std::optional<notices::News> read_news(Club& club, const store::Notice& notice) {
  try {
    return news_as_stored(club, notice);
  } catch (const std::exception& error) {
    spdlog::error("A notice of game {} cannot be written: {}", notice.game, error.what());
    return std::nullopt;
  }
}

}  // namespace sandtable::host
