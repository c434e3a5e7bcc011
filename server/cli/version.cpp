#include "cli/version.hpp"

#include <fmt/format.h>

#include <vector>

#include "host/secrets.hpp"

namespace sandtable::cli {

std::string program_version() {
  return SANDTABLE_VERSION;
}

std::string page_version() {
  std::string hashes;
  for (const EmbeddedFile& file : embedded::web_files()) {
    // What another zlib makes of the same page is no reason to reload it.
    if (!file.name.ends_with(".gz")) {
      hashes += host::secret_hash(file.bytes);
    }
  }

  const std::string hash = host::secret_hash(hashes);
  const std::vector<unsigned char> start(hash.begin(), hash.begin() + 8);
  return fmt::format("{:02x}", fmt::join(start, ""));
}

}  // namespace sandtable::cli
