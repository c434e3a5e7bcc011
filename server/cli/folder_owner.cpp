#include "cli/folder_owner.hpp"

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "common/refusal.hpp"

namespace sandtable::cli {

void require_access(const std::string& folder) {
  struct stat status {};
  require(::stat(folder.c_str(), &status) != 0 || S_ISDIR(status.st_mode), "The data folder {} is a file.", folder);
  require(::access(folder.c_str(), R_OK | X_OK) == 0 || errno != EACCES,
          "The data folder {} is another user's. Run this with sudo, or name your own folder with --data.", folder);
}

void act_as_owner_of(const std::string& folder) {
  // The database holds every game's seed.
  ::umask(S_IRWXG | S_IRWXO);

  struct stat status {};
  if (::geteuid() != 0 || ::stat(folder.c_str(), &status) != 0 || status.st_uid == 0) {
    return;
  }

  if (::setgroups(0, nullptr) != 0 || ::setgid(status.st_gid) != 0 || ::setuid(status.st_uid) != 0) {
    refuse("The data folder {} belongs to user {}, and this cannot run as that user: {}.", folder, status.st_uid,
           std::generic_category().message(errno));
  }
}

}  // namespace sandtable::cli
