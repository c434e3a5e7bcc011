#include "store/backup.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "store/data_folder.hpp"
#include "store/database.hpp"
#include "store/migrations.hpp"

namespace sandtable::store {
namespace {

// An empty, owner-only file beside the place of a backup. It is deleted unless it has been moved there.
class UnfinishedBackup {
 public:
  explicit UnfinishedBackup(const std::filesystem::path& place)
      : path_(fmt::format("{}{}XXXXXX", place.string(), unfinished_backup_mark)) {
    const int descriptor = ::mkostemp(path_.data(), O_CLOEXEC);
    if (descriptor < 0) {
      throw std::system_error(errno, std::generic_category());
    }
    ::close(descriptor);
  }

  UnfinishedBackup(const UnfinishedBackup&) = delete;
  UnfinishedBackup& operator=(const UnfinishedBackup&) = delete;
  ~UnfinishedBackup() { ::unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

  void move_to(const std::filesystem::path& place, bool may_replace) const {
    sync_to_disk(path_);
    if (::renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, place.c_str(), may_replace ? 0 : RENAME_NOREPLACE) != 0) {
      // A network share does not know the flag.
      if (errno != EINVAL) {
        throw std::system_error(errno, std::generic_category());
      }
      std::filesystem::rename(path_, place);
    }
    sync_to_disk(place.parent_path());
  }

 private:
  std::string path_;
};

// A backup that filled the disk would stop every game.
void require_room_for_backup(Database& database, const std::filesystem::path& folder, const BackupPlan& plan) {
  Query query = database.query(
      "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, "
      "pragma_page_size");
  query.require_row("a size");

  const std::uintmax_t needed = query.key(0) + limits::spare_disk_bytes;
  std::uintmax_t room = free_bytes(folder).value_or(needed);
  while (room < needed && plan.make_room()) {
    // Some file systems count what is freed only once it is on the disk.
    sync_to_disk(folder);
    room = free_bytes(folder).value_or(needed);
  }

  require(room >= needed, "The backup needs {} MB of room in {}, and there is {} MB.", (needed >> 20) + 1,
          folder.string(), room >> 20);
}

void finish_backup(const std::string& file, const std::string& club_secret) {
  Database copy(file, Database::Access::write);
  if (!club_secret.empty()) {
    copy.run("CREATE TABLE club_link (secret TEXT NOT NULL) STRICT");
    copy.run("INSERT INTO club_link (secret) VALUES (?)", club_secret);
  }
  require_intact(copy);
}

}  // namespace

void write_backup(const std::filesystem::path& folder, const BackupPlan& plan) {
  require_database(folder);
  Database database(database_file(folder), Database::Access::read);
  require(checked_schema_version(database) > 0, "The database in {} is empty.", folder.string());
  write_backup(database, plan);
}

void write_backup(Database& database, const BackupPlan& plan) {
  try {
    // Otherwise SQLite could take the name for a URI.
    const std::filesystem::path place = std::filesystem::absolute(plan.file);
    require(plan.may_replace || !std::filesystem::exists(std::filesystem::symlink_status(place)),
            "{} is there already. Choose another name, or add --force to replace it.", plan.file.string());
    require_room_for_backup(database, place.parent_path(), plan);

    const UnfinishedBackup unfinished(place);
    database.run("VACUUM INTO ?", unfinished.path());
    finish_backup(unfinished.path(), plan.club_secret);
    unfinished.move_to(place, plan.may_replace);
  } catch (const SQLite::Exception& error) {
    refuse("The backup {} cannot be made: {}.", plan.file.string(), error.what());
  } catch (const std::system_error& error) {
    refuse("The backup {} cannot be made: {}.", plan.file.string(), error.code().message());
  }
}

void require_intact(Database& database) {
  Query pages = database.query("PRAGMA integrity_check(1)");
  pages.require_row("a verdict");
  require(pages.text(0) == "ok", "The database is damaged. SQLite says: {}", pages.text(0));
}

std::string take_club_secret(Database& copy) {
  std::string secret;
  if (copy.query("SELECT 1 FROM sqlite_schema WHERE name = 'club_link'").next_row()) {
    Query query = copy.query("SELECT secret FROM club_link");
    secret = query.next_row() ? query.text(0) : "";
  }
  copy.run_script("DROP TABLE IF EXISTS club_link");
  return secret;
}

}  // namespace sandtable::store
