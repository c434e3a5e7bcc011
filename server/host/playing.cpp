#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/clock.hpp"
#include "host/entries.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/updates.hpp"
#include "host/watching.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {
namespace {

const std::string& checked_id(const std::string& id) {
  require(id.size() >= limits::least_id_characters && checked_line(id, "An id", limits::id_characters) == id,
          "An id needs {} to {} characters, with no space at either end.", limits::least_id_characters,
          limits::id_characters);
  return id;
}

void require_command(const Game& game, const Visitor& visitor, rules::Side side) {
  require(side < rules::both_sides.size(), "There is no side {}.", side);
  if (!commands(game.record, visitor.member_id(), side)) {
    const std::string& name = game.record.info.sides().at(static_cast<int>(side)).name();
    throw CodedRefusal(wire::REFUSAL_CODE_NOT_ALLOWED, fmt::format("You do not command {}.", name));
  }
}

Position judge_order(const Game& game, const Author& author, const wire::Order& order) {
  try {
    return order_entry(game, author, order);
  } catch (const rules::StaleOrder& stale) {
    throw CodedRefusal(wire::REFUSAL_CODE_STALE, stale.what());
  } catch (const Refusal& refusal) {
    throw CodedRefusal(wire::REFUSAL_CODE_ILLEGAL, refusal.what());
  }
}

Position judge_undo(store::Reader& reader, const Game& game, const Author& author, std::uint32_t at_update) {
  const stored::Entry& last = game.now.entry;
  require_or(wire::REFUSAL_CODE_STALE, at_update == update_number(last, audience_of_member(game.record, author.member)),
             "The game has moved on, so that order can no longer be taken back.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, last.has_undoable() && last.undoable().actor() == author.member,
             "You can take back only your own latest order, and only if it rolled no dice, showed nothing and did not "
             "pass the turn.");
  return undo_entry(reader, game, author);
}

// An entry on its way to the disk.
struct Pending {
  Position position;
  Updates updates;

  const Frame& update_for(Room& room, const Visitor& watcher) {
    return updates.frame_for(*room.game().rules, position, watcher.audience);
  }
};

// The entry is on disk, so a fault now cannot refuse it. The watcher comes back for a snapshot instead.
void send_update(Room& room, Pending& pending, const Visitor& watcher) {
  try {
    if (const Frame& frame = pending.update_for(room, watcher)) {
      watcher.connection->push(frame);
    }
  } catch (const std::exception&) {
    watcher.connection->hang_up();
  }
}

void commit_entry(Club& club, Room& room, const Call& call, Position next) {
  const auto pending = std::make_shared<Pending>(Pending{std::move(next)});

  // Built before the commit, so that a state that cannot be shown is never stored.
  for (const Visitor* watcher : room.watchers()) {
    pending->update_for(room, *watcher);
  }

  const auto append = [pending, key = room.game().record.key](store::Transaction& transaction) {
    transaction.append_entry(key, pending->position.entry);
  };
  room.commit(call, append, [&club, call, pending](Room& committed) {
    for (const Visitor* watcher : committed.watchers()) {
      send_update(committed, *pending, *watcher);
    }

    Game& game = committed.game();
    game.now = std::move(pending->position);
    game.now.forget_the_past();
    call.done();
    club.lobby.game_changed(game.record);
  });
}

// The id is looked up in the game's turn, when any earlier sending of it has been committed or has failed.
template <typename Judge>
void append_once(Club& club, const Call& call, const std::string& id, Judge judge) {
  Author author{call.member().id, checked_id(id)};

  watched_room(call).take_turn(call, [&club, call, author = std::move(author), judge = std::move(judge)](Room& room) {
    const Game& game = room.game();
    if (club.store.read().has_order(game.record.key, author.member, author.order_id)) {
      call.done();
      return;
    }

    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, game.now.entry.number() < limits::entries_in_game,
               "This game has reached the most orders that one game can hold.");
    commit_entry(club, room, call, judge(game, author));
  });
}

wire::ChatLine next_chat_line(const Game& game, const Visitor& speaker, const std::string& text) {
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, game.chat_lines < limits::chat_lines_in_game, "This game's chat is full.");

  wire::ChatLine line;
  line.set_number(game.chat_lines + 1);
  line.set_name(speaker.member ? speaker.member->name : "An onlooker");
  line.set_text(text);
  line.set_time(seconds_since_1970());

  const std::vector<rules::Side> sides = sides_held(game.record, speaker.member_id());
  if (sides.size() == 1) {
    line.set_side(sides.front());
  }
  return line;
}

}  // namespace

void serve(Club& /*club*/, const Call& call, const wire::Order& asked) {
  const Game& game = watched_room(call).game();
  require_command(game, call.visitor(), asked.side());
  call.answer(&wire::Reply::mutable_advice, rules::advise(*game.rules, game.now.state, asked));
}

void serve(Club& club, const Call& call, const wire::GiveOrder& give) {
  require(give.has_order(), "The request holds no order.");
  require_command(watched_room(call).game(), call.visitor(), give.order().side());

  append_once(club, call, give.id(), [order = give.order()](const Game& game, const Author& author) {
    return judge_order(game, author, order);
  });
}

void serve(Club& club, const Call& call, const wire::Undo& undo) {
  append_once(club, call, undo.id(), [&club, at_update = undo.at_update()](const Game& game, const Author& author) {
    return judge_undo(club.store.read(), game, author, at_update);
  });
}

void serve(Club& club, const Call& call, const wire::Say& say) {
  const std::string text = checked_line(say.text(), "A message", limits::chat_characters);

  watched_room(call).take_turn(call, [&club, call, text, id = checked_id(say.id())](Room& room) {
    const store::GameKey key = room.game().record.key;
    const std::string speaker = call.visitor().member_id();
    if (club.store.read().has_said(key, speaker, id)) {
      call.done();
      return;
    }

    const wire::ChatLine line = next_chat_line(room.game(), call.visitor(), text);
    const auto append = [=](store::Transaction& transaction) { transaction.append_chat(key, speaker, id, line); };
    room.commit(call, append, [call, line](Room& committed) {
      committed.game().chat_lines = line.number();
      committed.tell_all(frame_of(&wire::Reply::mutable_chat_line, line));
      call.done();
    });
  });
}

}  // namespace sandtable::host
