#include "store/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "common/refusal.hpp"

namespace sandtable::store {
namespace {

int open_lock_file(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    // Whoever can read a game's seed can foresee its rolls.
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  require(!error, "The data folder {} cannot be made: {}.", folder.string(), error.message());

  const int descriptor = ::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  error.assign(errno, std::generic_category());
  require(descriptor >= 0, "The data folder {} cannot be written to: {}.", folder.string(), error.message());
  return descriptor;
}

}  // namespace

std::filesystem::path database_file(const std::filesystem::path& folder) {
  return folder / "sandtable.db";
}

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_lock_file(folder)) {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    ::close(descriptor_);
    refuse("Another Sandtable server is using the data folder {}. Stop it, or choose another folder with --data.",
           folder.string());
  }
}

FolderLock::~FolderLock() {
  ::close(descriptor_);
}

}  // namespace sandtable::store
