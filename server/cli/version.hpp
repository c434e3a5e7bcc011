#pragma once

#include <span>
#include <string>

#include "common/embedded_file.hpp"

namespace sandtable::embedded {
std::span<const EmbeddedFile> web_files();
}

namespace sandtable::cli {

// "0.1.0".
std::string program_version();

// It changes whenever a file of the web page does.
std::string page_version();

}  // namespace sandtable::cli
