#pragma once

#include <filesystem>
#include <functional>
#include <string>

// A backup is a SQLite file: the whole database at one moment, and a table that holds the club link's secret.
namespace sandtable::store {

class Database;

struct BackupPlan {
  std::filesystem::path file;
  bool may_replace = false;

  // Empty to leave it out.
  std::string club_secret;

  // Called while the disk has too little room, until it says that it has nothing more to delete.
  std::function<bool()> make_room = [] { return false; };
};

// The file is checked before it takes its name, and only its owner can read it. Until then its name ends in this, and
// six more letters.
inline constexpr std::string_view unfinished_backup_mark = ".unfinished-";

// It only reads, so it works beside a running server.
void write_backup(const std::filesystem::path& folder, const BackupPlan& plan);
void write_backup(Database& database, const BackupPlan& plan);

// Reads every page. Refuses a database that is damaged.
void require_intact(Database& database);

// Removes it from a copy of a backup. Empty if it has none.
std::string take_club_secret(Database& copy);

}  // namespace sandtable::store
