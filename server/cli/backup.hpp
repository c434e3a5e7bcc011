#pragma once

#include <filesystem>
#include <optional>

#include "cli/settings.hpp"

namespace sandtable::cli {

struct BackupOptions {
  // With `keep` it is a folder, in which the backup is named by its time, and older ones are deleted.
  std::string place;
  std::optional<int> keep;
  bool force = false;
};

void back_up(const Settings& settings, const BackupOptions& options);
void restore(const Settings& settings, const std::string& file);

// In seconds since 1970. 0 if the folder has never been backed up.
std::uint32_t last_backup_time(const std::filesystem::path& folder);

}  // namespace sandtable::cli
