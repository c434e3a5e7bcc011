#pragma once

#include <string>

namespace sandtable::cli {

struct ImportOptions {
  std::string data = "data";
  std::string file;

  // A running server gives its own.
  std::string url = "http://127.0.0.1:8080/";
};

// Through the folder's server if one is running, since one connection does all the writing.
void import_game(const ImportOptions& options);

}  // namespace sandtable::cli
