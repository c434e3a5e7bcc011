#pragma once

#include "host/host.hpp"
#include "store/restoring.hpp"

namespace sandtable::host {

struct Restored {
  enum class ClubLink { kept, from_backup, none };

  std::uint32_t members = 0;
  std::uint32_t games = 0;
  std::uint32_t games_in_play = 0;

  // Their ids. They are restored as they were, old seed and all.
  std::vector<std::string> unreadable_games;

  ClubLink club_link = ClubLink::none;
  std::optional<std::filesystem::path> replaced_database;
};

// Each game in play goes on with a new seed, since its players have seen what the old one rolls next.
// A club keeps the club link that it has. A folder that has not been played in takes the backup's.
Restored restore(const std::filesystem::path& folder, store::BackupFile backup, const FindSystem& find_system);

}  // namespace sandtable::host
