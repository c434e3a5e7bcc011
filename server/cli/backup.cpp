#include "cli/backup.hpp"

#include <fmt/chrono.h>
#include <fnmatch.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <csignal>

#include "cli/folder_owner.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "host/restoring.hpp"
#include "host/secrets.hpp"
#include "rules/systems.hpp"
#include "store/backup.hpp"

namespace sandtable::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view dated_backup_pattern =
    "sandtable-2[0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]-[0-9][0-9][0-9][0-9][0-9][0-9].db";

fs::path backup_stamp_in(const fs::path& folder) {
  return folder / "last-backup";
}

// In universal time, so that the names sort by age all the year round.
fs::path dated_backup_in(const fs::path& folder, int keep) {
  require(keep >= 1 && keep <= limits::backups_kept, "--keep must be from 1 to {}.", limits::backups_kept);
  require(fs::is_directory(folder), "With --keep, name a folder for the backups. {} is not one.", folder.string());
  return folder / fmt::format("sandtable-{:%Y-%m-%d-%H%M%S}.db", fmt::gmtime(std::time(nullptr)));
}

// The newest first.
std::vector<fs::path> files_like(const fs::path& folder, const std::string& pattern) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file() && ::fnmatch(pattern.c_str(), entry.path().filename().c_str(), 0) == 0) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files, std::greater());
  return files;
}

// What a backup that was killed has left. A recent one may still be under way.
void delete_abandoned_backups(const fs::path& folder) {
  for (const fs::path& file :
       files_like(folder, fmt::format("{}{}*", dated_backup_pattern, store::unfinished_backup_mark))) {
    if (fs::last_write_time(file) < fs::file_time_type::clock::now() - std::chrono::hours(12)) {
      fs::remove(file);
    }
  }
}

// The latest is spared whatever its name, since the clock may have been put back.
void delete_older_backups(const fs::path& latest, int keep) {
  std::vector<fs::path> others = files_like(latest.parent_path(), std::string(dated_backup_pattern));
  std::erase(others, latest);
  for (std::size_t index = keep - 1; index < others.size(); ++index) {
    fs::remove(others[index]);
    fmt::print("Deleted the old backup {}.\n", others[index].string());
  }
}

// False if only the newest two are left.
bool delete_oldest_backup(const fs::path& folder) {
  constexpr std::size_t always_kept = 2;

  const std::vector<fs::path> backups = files_like(folder, std::string(dated_backup_pattern));
  if (backups.size() <= always_kept) {
    return false;
  }

  fs::remove(backups.back());
  spdlog::warn("Deleted the old backup {}, since the disk has too little room for a new one", backups.back().string());
  return true;
}

void require_safe_target(const fs::path& file, const fs::path& data) {
  require(file != "-", "A backup cannot be printed. Name a file.");
  require(!fs::is_directory(file), "{} is a folder. Name a file, or add --keep N to keep dated backups in it.",
          file.string());
  require(!fs::exists(file) || fs::is_regular_file(file), "{} is not an ordinary file.", file.string());

  const std::string name = file.filename().string();
  const bool is_servers = name.starts_with("sandtable.db") || name == "club-secret" || name == "lock" ||
                          name == "control.sock" || name == backup_stamp_in(data).filename();
  std::error_code missing;
  require(!is_servers || !fs::equivalent(fs::absolute(file).parent_path(), data, missing),
          "{} is one of the server's own files. Choose another name.", file.string());
}

void stamp_backup(const std::string& folder) {
  act_as_owner_of(folder);
  if (!(std::ofstream(backup_stamp_in(folder)) << host::seconds_since_1970() << '\n' << std::flush)) {
    spdlog::warn("The time of the backup cannot be written to {}", backup_stamp_in(folder).string());
  }
}

std::string_view club_link_in_words(host::Restored::ClubLink link) {
  if (link == host::Restored::ClubLink::from_backup) {
    return "The club link is the backup's. If you have rotated it since, rotate it again.";
  }
  return link == host::Restored::ClubLink::kept ? "The club link is unchanged." : "The club link will be a new one.";
}

}  // namespace

void back_up(const Settings& settings, const BackupOptions& options) {
  // A full quota is an error to report, and the unfinished file is then deleted.
  std::signal(SIGXFSZ, SIG_IGN);

  const fs::path file = options.keep ? dated_backup_in(options.place, *options.keep) : fs::path(options.place);
  require_safe_target(file, settings.data);

  store::BackupPlan plan{file, options.force, host::kept_club_secret(settings.data)};
  if (options.keep) {
    delete_abandoned_backups(options.place);
    plan.make_room = [&options] { return delete_oldest_backup(options.place); };
  }

  store::write_backup(settings.data, plan);
  fmt::print("Backed up to {} ({:.1f} MB).\n", file.string(), static_cast<double>(fs::file_size(file)) / (1 << 20));

  if (options.keep) {
    delete_older_backups(file, *options.keep);
  }
  stamp_backup(settings.data);
}

void restore(const Settings& settings, const std::string& file) {
  std::signal(SIGXFSZ, SIG_IGN);
  store::BackupFile backup(file);
  const bool is_new_folder = !fs::exists(settings.data);
  act_as_owner_of(settings.data);
  const host::Restored restored = host::restore(settings.data, std::move(backup), rules::find_system);

  fmt::print("Restored {} and {} into {}.\n", counted(restored.members, "member"), counted(restored.games, "game"),
             settings.data);
  if (is_new_folder) {
    fmt::print("That folder is new. If the server keeps its games elsewhere, restore again with --data.\n");
  }
  if (restored.games_in_play > 0) {
    fmt::print("{} on with new dice, and the players are told.\n",
               counted(restored.games_in_play, "game goes", "games go"));
  }
  if (!restored.unreadable_games.empty()) {
    fmt::print("These games cannot be read, and are as the backup had them: {}.\n", listed(restored.unreadable_games));
  }

  fmt::print("{}\n", club_link_in_words(restored.club_link));
  if (restored.replaced_database) {
    fmt::print("The database that was there is kept as {}.\n", restored.replaced_database->string());
  }
}

std::uint32_t last_backup_time(const fs::path& folder) {
  std::uint32_t time = 0;
  std::ifstream(backup_stamp_in(folder)) >> time;
  return time;
}

}  // namespace sandtable::cli
