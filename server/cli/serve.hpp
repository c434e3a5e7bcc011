#pragma once

#include <string>

namespace sandtable::cli {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data = "data";

  // Empty unless a proxy stands in front.
  std::string url;
};

// Returns when the server is stopped by a signal.
void serve(const ServeOptions& options);

}  // namespace sandtable::cli
