#pragma once

#include <ios>
#include <string>

// Files that are named on the command line. "-" is standard input or output. A Refusal names the file and the cause.
namespace sandtable::cli {

std::string read_input(const std::string& path, std::size_t most_bytes);

void write_output(const std::string& path, const std::string& text, std::ios::openmode mode = std::ios::trunc);

}  // namespace sandtable::cli
