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

void require_database(const std::filesystem::path& folder) {
  require(std::filesystem::exists(database_file(folder)),
          "There is no Sandtable database in {}. Name the data folder with --data.", folder.string());
}

std::uintmax_t database_bytes(const std::filesystem::path& folder) {
  std::uintmax_t total = 0;
  for (const char* ending : {"", "-wal"}) {
    std::error_code missing;
    const std::uintmax_t bytes = std::filesystem::file_size(database_file(folder).concat(ending), missing);
    total += missing ? 0 : bytes;
  }
  return total;
}

std::optional<std::uintmax_t> free_bytes(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::space_info space = std::filesystem::space(folder, error);
  return error || space.capacity == 0 ? std::nullopt : std::optional(space.available);
}

void sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);

  // Some file systems cannot sync a folder.
  const bool synced = descriptor >= 0 && (::fsync(descriptor) == 0 || errno == EINVAL);
  const std::error_code error(errno, std::generic_category());
  if (descriptor >= 0) {
    ::close(descriptor);
  }
  require(synced, "{} cannot be written: {}.", path.string(), error.message());
}

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_lock_file(folder)) {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    ::close(descriptor_);
    refuse("Another Sandtable server is using the data folder {}. Stop it first.", folder.string());
  }
}

FolderLock::~FolderLock() {
  ::close(descriptor_);
}

}  // namespace sandtable::store
