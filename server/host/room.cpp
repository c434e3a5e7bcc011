#include "host/room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/limits.hpp"
#include "host/seats.hpp"

namespace sandtable::host {

void Room::enter(Visitor& visitor) {
  visitor.room = shared_from_this();
  watchers_.push_back(&visitor);
}

void Room::leave(Visitor& visitor) {
  std::erase(watchers_, &visitor);
  visitor.room.reset();
}

bool Room::is_present(const std::string& member) const {
  return std::ranges::any_of(watchers_, [&](const Visitor* watcher) { return watcher->sitter_id() == member; });
}

void Room::take_turn(const Call& call, Work work) {
  require_or(wire::REFUSAL_CODE_TRY_LATER, waiting_.size() < limits::changes_waiting_in_game,
             "Too much is happening in this game at once. Try again in a moment.");
  waiting_.push_back({call, std::move(work)});
  take_waiting_turns();
}

void Room::take_waiting_turns() {
  while (!storing_ && !waiting_.empty()) {
    const Turn turn = std::move(waiting_.front());
    waiting_.pop_front();
    turn.call.attempt([&] { turn.work(*this); });
  }
}

void Room::commit(const Call& call, store::Writer::Change change, Work then) {
  auto finish = call.once_committed([this, then = std::move(then)] { then(*this); });

  store_.write(std::move(change), [room = shared_from_this(), finish = std::move(finish)](store::Outcome outcome) {
    finish(outcome);
    if (outcome != store::Outcome::committed) {
      room->go_on_from_disk();
    }
    room->storing_ = false;
    room->take_waiting_turns();
  });
  storing_ = true;
}

// A commit that reports failure has nearly always stored nothing, but only the disk can say.
void Room::go_on_from_disk() {
  try {
    store::Reader& reader = store_.read();
    const auto same_system = [this](std::string_view /*name*/) -> const rules::System& { return game_.system; };
    Game on_disk = load_game(reader, same_system, prepared_, reader.game(game_.record.id).value());

    if (on_disk.record.seats == game_.record.seats && on_disk.now.entry.number() == game_.now.entry.number() &&
        on_disk.chat_lines == game_.chat_lines &&
        on_disk.agenda.items.SerializeAsString() == game_.agenda.items.SerializeAsString()) {
      return;
    }

    game_.record = on_disk.record;
    game_.chat_lines = on_disk.chat_lines;
    game_.play_on_from(std::move(on_disk));
  } catch (const std::exception& error) {
    spdlog::error("Game {} cannot be read again: {}", game_.record.id, error.what());
  }

  for (const Visitor* watcher : watchers_) {
    watcher->connection->hang_up();
  }
}

std::shared_ptr<Room> Rooms::find(const std::string& game) const {
  const auto found = by_game_->find(game);
  return found == by_game_->end() ? nullptr : found->second.lock();
}

std::shared_ptr<Room> Rooms::open(store::GameRecord record) {
  if (auto room = find(record.id)) {
    return room;
  }

  const auto close = [index = by_game_](Room* closing) {
    index->erase(closing->game().record.id);
    delete closing;
  };
  std::shared_ptr<Room> room(
      new Room(store_, prepared_, load_game(store_.read(), find_system_, prepared_, std::move(record))), close);
  by_game_->emplace(room->game().record.id, room);
  return room;
}

}  // namespace sandtable::host
