#pragma once

#include <fstream>
#include <map>

#include "store/data_folder.hpp"
#include "store/records.hpp"

namespace sandtable::store {

class Database;

// A backup, held open. It may also be a database that was copied by hand, with its log beside it.
struct BackupFile {
  // Refuses what cannot be read, or is not SQLite's.
  explicit BackupFile(const std::filesystem::path& path);

  std::string name;
  std::ifstream database;
  std::ifstream log;
};

// A backup on its way into a data folder. It is made ready in a folder within, so that nothing changes until `finish`.
class Restoring {
 public:
  // Refuses a folder that a server holds, and a backup that is damaged, foreign or from a newer program.
  // Members keep the personal links that they have now, and games their onlookers' links. No link that has been
  // replaced works again.
  Restoring(const std::filesystem::path& folder, BackupFile backup);

  // A data folder that holds the copy. It must be closed again before `finish`.
  const std::filesystem::path& workshop() const { return workshop_.path; }

  // Empty if the backup has none.
  const std::string& club_secret() const { return club_secret_; }

  // False for a folder that is new, or whose server has had neither a member nor a game.
  bool replaces_a_club() const { return replaces_a_club_; }

  // As far as the database that is being replaced can still say.
  std::vector<GameSeed> seeds_until_now(const std::string& game) const;

  // Gives the file in which the old database is kept, if there was one.
  std::optional<std::filesystem::path> finish();

 private:
  struct Workshop {
    explicit Workshop(const std::filesystem::path& folder);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    std::filesystem::path path;
  };

  void read_present();
  void prepare_copy();
  void carry_over_game_links(Database& copy) const;

  std::filesystem::path folder_;
  FolderLock lock_;
  Workshop workshop_;

  std::string club_secret_;
  bool replaces_a_club_ = false;
  std::map<std::string, std::vector<std::string>> links_;
  std::map<std::string, std::vector<GameSeed>> seeds_;

  // By their hashes.
  std::map<std::string, GameLink> game_links_;
};

}  // namespace sandtable::store
