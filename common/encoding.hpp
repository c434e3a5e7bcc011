#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// A file's text as UTF-8, with no byte order mark and with "\n" at the end of each line. The file may be UTF-8, UTF-16
// or Windows-1252, which is what Notepad calls ANSI. Refuses anything else.
std::string text_of_file(std::string_view bytes);

}  // namespace sandtable
