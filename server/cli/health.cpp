#include <fmt/format.h>

#include "cli/health.hpp"

#include "cli/backup.hpp"
#include "common/limits.hpp"
#include "host/clock.hpp"
#include "store/commit_counts.hpp"

namespace sandtable::cli {

std::string Health::trouble() {
  const bool cannot_save = store::commit_counts().failing;
  probe();

  if (cannot_save) {
    return "The server cannot save games. Its log says why.";
  }
  if (store::free_bytes(store_.folder()).value_or(limits::spare_disk_bytes) < limits::spare_disk_bytes) {
    return "The server's disk is nearly full.";
  }

  // A database that has been deleted goes on working, until the server stops.
  std::error_code unknown;
  if (!std::filesystem::exists(store::database_file(store_.folder()), unknown)) {
    return "The server's database is no longer in its folder.";
  }

  const std::chrono::seconds backed_up_at(last_backup_time(store_.folder()));
  const std::chrono::seconds now(host::seconds_since_1970());
  if (backed_up_at.count() > 0 && now - backed_up_at > std::chrono::days(limits::backup_overdue_days)) {
    return fmt::format("The server's last backup is over {} days old.", limits::backup_overdue_days);
  }
  return {};
}

// While nobody plays, only this can show that the disk has failed, or works again. The next check sees its outcome.
void Health::probe() {
  const auto now = std::chrono::steady_clock::now();
  if (now >= next_probe_) {
    next_probe_ = std::chrono::steady_clock::time_point::max();
    store_.write([](store::Transaction& transaction) { transaction.touch(); },
                 [this, now](store::Outcome /*outcome*/) {
                   next_probe_ = now + std::chrono::seconds(limits::store_probe_seconds);
                 });
  }
}

}  // namespace sandtable::cli
