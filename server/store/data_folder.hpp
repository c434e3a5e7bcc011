#pragma once

#include <filesystem>

namespace sandtable::store {

std::filesystem::path database_file(const std::filesystem::path& folder);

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
