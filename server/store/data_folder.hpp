#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace sandtable::store {

std::filesystem::path database_file(const std::filesystem::path& folder);

// Refuses a folder that has none.
void require_database(const std::filesystem::path& folder);

// With its write-ahead log.
std::uintmax_t database_bytes(const std::filesystem::path& folder);

// What may still be written on the folder's disk. Nothing if the system will not say.
std::optional<std::uintmax_t> free_bytes(const std::filesystem::path& folder);

// Waits until a file's bytes, or a folder's names, are on the disk.
void sync_to_disk(const std::filesystem::path& path);

// The sole right to write in a data folder, which is made if it is missing. Refuses one that another server holds.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

}  // namespace sandtable::store
