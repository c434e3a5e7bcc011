#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wire/notices.pb.h"

// Members' channels, and the notices that wait to go out on them.
namespace sandtable::store {

// The numbers are stored.
enum class NoticeKind { your_move = 1, time_is_short = 2, may_chase = 3, game_over = 4 };

// How a member's receiver has been answering.
struct Reception {
  // Why the last notice was not delivered. Empty if it was.
  std::string trouble;

  // In a row, and when the server means to try again.
  std::uint32_t failures = 0;
  std::uint32_t retry_at = 0;

  // The receiver itself asked to be left alone until then.
  std::uint32_t quiet_until = 0;

  // The receiver says that the address no longer exists.
  bool gone = false;
};

struct Contact {
  std::string member;
  wire::NoticeChannel channel = wire::NOTICE_CHANNEL_UNSPECIFIED;
  std::string address;
  Reception reception;
};

struct Notice {
  std::string member;
  NoticeKind kind = NoticeKind::your_move;
  std::uint32_t send_at = 0;
  std::uint32_t due_at = 0;

  // The store fills these in: the notice's id, and its game's.
  std::string id;
  std::string game;
};

// What one change to a game does to the outbox, in this order.
struct OutboxChange {
  // Members who are no longer waited for.
  std::vector<std::string> excused;
  std::vector<NoticeKind> withdrawn;

  // A member who has just acted, and whose notice therefore waits.
  std::string active;
  std::uint32_t active_until = 0;

  // Each replaces its member's earlier notice of the game. One for a member with no channel is not kept.
  std::vector<Notice> added;
};

}  // namespace sandtable::store
