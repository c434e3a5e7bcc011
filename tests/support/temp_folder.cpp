#include "support/temp_folder.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sandtable::testing {

TempFolder::TempFolder() {
  std::string name = std::filesystem::temp_directory_path() / "sandtable-test-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), name);
  }
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::all_bytes() const {
  std::string bytes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
    if (entry.is_regular_file()) {
      bytes += read_file(entry.path());
    }
  }
  return bytes;
}

std::string read_file(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace sandtable::testing
