#pragma once

#include <string>

#include "notices/setup.hpp"

namespace sandtable::cli {

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data = "data";

  // Empty unless a proxy stands in front.
  std::string url;

  // As they were written, and without the page's address and the password.
  notices::Setup notice_setup;
  std::string smtp_password_file;
};

// Returns when the server is stopped by a signal.
void serve(const ServeOptions& options);

}  // namespace sandtable::cli
