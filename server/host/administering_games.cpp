#include <spdlog/spdlog.h>

#include "common/text.hpp"
#include "host/commission.hpp"
#include "host/dispatches.hpp"
#include "record/archive.hpp"

namespace sandtable::host {
namespace {

// It reads all that the battle's campaign would.
bool is_sound_battle(Club& club, const std::string& game) {
  try {
    store::Reader& reader = club.store.read();
    RuleCache prepared;
    if (load_game(reader, club.find_system, prepared, reader.game(game).value()).standing().finished()) {
      record::Archive(reader, club.find_system, game).standing_blows();
    }
    return true;
  } catch (const std::exception& error) {
    spdlog::warn("Game {} cannot be read: {}", game, error.what());
    return false;
  }
}

void tell_campaign_of_deletion(const Commission& commission, const std::string& campaign, const std::string& battle) {
  ask_for_visit(commission.club, campaign, battle, [commission, campaign](bool stored) {
    commission.note(
        stored ? fmt::format("If the campaign {} still waits for that battle, it opens it afresh.", campaign)
               : fmt::format("Its campaign {} could not be told. It will learn when its seats change or a pause ends.",
                             campaign));
    commission.finish();
  });
}

void condemn_rooms(Club& club, const std::vector<std::string>& games, bool condemned) {
  for (const std::string& game : games) {
    if (const std::shared_ptr<Room> room = club.rooms.find(game)) {
      room->bots().condemned = condemned;
    }
  }
}

void clear_room(Club& club, const std::string& game) {
  club.alarms.set(game, std::nullopt);

  const std::shared_ptr<Room> room = club.rooms.find(game);
  while (room && !room->watchers().empty()) {
    Visitor& watcher = *room->watchers().back();
    room->leave(watcher);
    watcher.connection->hang_up();
  }
}

void conclude_deleting(const Commission& commission, const std::string& game, const std::vector<std::string>& deleted,
                       const std::optional<std::string>& campaign) {
  condemn_rooms(commission.club, deleted, true);
  for (const std::string& gone : deleted) {
    clear_room(commission.club, gone);
    spdlog::info("Game {} was deleted by the operator", gone);
  }
  refresh_lobbies(commission.club);

  const int battles = static_cast<int>(deleted.size()) - 1;
  commission.note(
      fmt::format("Game {} is deleted{}.", game, battles > 0 ? ", with " + counted(battles, "battle") : ""));

  if (campaign) {
    tell_campaign_of_deletion(commission, *campaign, game);
  } else {
    commission.finish();
  }
}

}  // namespace

void delete_game(const Commission& commission, const std::string& game) {
  Club& club = commission.club;
  require(club.store.read().has_game(game), "There is no game {}.", in_quotes(game));

  const std::optional<std::string> campaign = club.store.read().campaign_of(game);
  require(!campaign || !is_sound_battle(club, game),
          "Game {} is a battle of the campaign {}, and can be deleted only with that.", game, campaign.value_or(""));

  // From now on, so that a campaign cannot store a battle behind its own deletion.
  std::vector<std::string> doomed = club.store.read().battles_of(game);
  doomed.push_back(game);
  condemn_rooms(club, doomed, true);

  const auto deleted = std::make_shared<std::vector<std::string>>();
  const store::Writer::Done conclude = commission.call.once_committed(
      [commission, game, deleted, campaign] { conclude_deleting(commission, game, *deleted, campaign); });

  club.store.write([game, deleted](store::Transaction& transaction) { *deleted = transaction.delete_game(game); },
                   [&club, doomed, conclude](store::Outcome outcome) {
                     if (outcome != store::Outcome::committed) {
                       condemn_rooms(club, doomed, false);
                       std::ranges::for_each(doomed, [&club](const std::string& spared) { wake_game(club, spared); });
                     }
                     conclude(outcome);
                   });
}

}  // namespace sandtable::host
