#include "store/migrations.hpp"

#include <spdlog/spdlog.h>

#include "common/embedded_file.hpp"
#include "common/refusal.hpp"
#include "store/backup.hpp"
#include "store/database.hpp"

namespace sandtable::embedded {
std::span<const EmbeddedFile> migrations();
}

namespace sandtable::store {
namespace {

std::uint32_t version_if_ours(Database& database) {
  Query query = database.query(
      "SELECT user_version, (SELECT count(*) FROM sqlite_schema), "
      "(SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'member_links', 'seeds')) "
      "FROM pragma_user_version");
  query.require_row("a version");

  const std::uint32_t version = query.number(0);
  require(version == 0 ? query.number(1) == 0 : query.number(2) == 3,
          "The database {} is not one of Sandtable's. It has not been touched.", database.file().string());
  return version;
}

// The name has no date, so that an upgrade that fails at every start cannot fill the disk.
void back_up_before_upgrade(Database& database, std::uint32_t version) {
  const std::filesystem::path file = database.file().replace_filename(fmt::format("before-upgrade-{}.db", version));
  try {
    write_backup(database, {.file = file, .may_replace = true});
  } catch (const Refusal& refusal) {
    refuse("The database must be backed up before it is upgraded, and has been left as it was. {}", refusal.what());
  }
  spdlog::info("Upgrading the database from version {} to {}. The old one is kept as {}", version,
               latest_schema_version(), file.string());
}

}  // namespace

std::uint32_t latest_schema_version() {
  return embedded::migrations().size();
}

std::uint32_t checked_schema_version(Database& database) {
  try {
    const std::uint32_t version = version_if_ours(database);
    require(version <= latest_schema_version(),
            "The database was written by a newer Sandtable (its version is {}, and this program reads up to {}). "
            "It has not been touched. Run the newer program.",
            version, latest_schema_version());
    return version;
  } catch (const SQLite::Exception& error) {
    refuse("The database {} cannot be opened: {}. It has not been touched.", database.file().string(), error.what());
  }
}

void migrate(Database& database) {
  const std::uint32_t version = checked_schema_version(database);
  if (version > 0 && version < latest_schema_version()) {
    back_up_before_upgrade(database, version);
  }
  upgrade_in_place(database);
}

void upgrade_in_place(Database& database) {
  for (std::uint32_t version = checked_schema_version(database); version < latest_schema_version(); ++version) {
    database.transact([&] {
      database.run_script(std::string(embedded::migrations()[version].bytes));
      database.run_script(fmt::format("PRAGMA user_version = {}", version + 1));
    });
  }
}

}  // namespace sandtable::store
