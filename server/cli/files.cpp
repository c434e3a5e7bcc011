#include "cli/files.hpp"

#include <array>
#include <fstream>
#include <iostream>
#include <system_error>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::cli {

std::string read_input(const std::string& path, std::size_t most_bytes) {
  std::ifstream file;
  if (path != "-") {
    file.open(path, std::ios::binary);
  }
  std::istream& in = path == "-" ? std::cin : file;
  const std::string name = path == "-" ? "The input" : printable(path);

  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), in.gcount());
    require(bytes.size() <= most_bytes, "{} is too large: it can have {} MB at most.", name, most_bytes >> 20);
  }

  if (!in.eof()) {
    refuse("{} cannot be read: {}.", name, std::generic_category().message(errno));
  }
  return bytes;
}

void write_output(const std::string& path, const std::string& text, std::ios::openmode mode) {
  std::ofstream file;
  if (path != "-") {
    file.open(path, std::ios::binary | mode);
  }

  std::ostream& out = path == "-" ? std::cout : file;
  if (!(out << text << std::flush)) {
    refuse("{} cannot be written: {}.", path == "-" ? "The output" : printable(path),
           std::generic_category().message(errno));
  }
}

}  // namespace sandtable::cli
