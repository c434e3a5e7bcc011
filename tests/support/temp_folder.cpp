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

std::string read_file(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace sandtable::testing
