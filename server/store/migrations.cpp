#include "store/migrations.hpp"

#include "common/embedded_file.hpp"
#include "common/refusal.hpp"
#include "store/database.hpp"

namespace sandtable::embedded {
std::span<const EmbeddedFile> migrations();
}

namespace sandtable::store {

std::uint32_t latest_schema_version() {
  return embedded::migrations().size();
}

std::uint32_t checked_schema_version(Database& database) {
  Query query = database.query("PRAGMA user_version");
  query.require_row("a version");
  const std::uint32_t version = query.number(0);

  require(version <= latest_schema_version(),
          "The database was written by a newer Sandtable (its version is {}, and this program reads up to {}). "
          "It has not been touched. Run the newer program.",
          version, latest_schema_version());
  return version;
}

void migrate(Database& database) {
  for (std::uint32_t version = checked_schema_version(database); version < latest_schema_version(); ++version) {
    database.transact([&] {
      database.run_script(std::string(embedded::migrations()[version].bytes));
      database.run_script(fmt::format("PRAGMA user_version = {}", version + 1));
    });
  }
}

}  // namespace sandtable::store
