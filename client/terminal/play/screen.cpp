#include "client/terminal/play/screen.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace sandtable::terminal {
namespace {

bool wants_colour() {
  const char* const no_colour = secure_getenv("NO_COLOR");
  const char* const terminal = secure_getenv("TERM");
  return (no_colour == nullptr || *no_colour == '\0') && terminal != nullptr && std::string_view(terminal) != "dumb";
}

const char* colour_code(Style style) {
  // In the order of Style.
  constexpr std::array codes = {"0", "1", "2", "1;33", "1;94", "1;91", "32", "33", "36", "1;7"};
  return codes.at(static_cast<std::size_t>(style));
}

winsize size_of(std::FILE* stream) {
  winsize size{};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
    size = {.ws_row = 40, .ws_col = 100};
  }
  return size;
}

}  // namespace

Screen::Screen(std::FILE* stream)
    : stream_(stream), is_terminal_(isatty(fileno(stream)) == 1), coloured_(is_terminal_ && wants_colour()) {}

int Screen::columns() const {
  return size_of(stream_).ws_col;
}

int Screen::rows() const {
  return size_of(stream_).ws_row;
}

void Screen::print(const Lines& lines) const {
  std::string bytes;
  for (const Line& line : lines) {
    for (const Line& part : is_terminal_ ? wrapped(line, columns()) : Lines{line}) {
      bytes += bytes_of(part) + "\n";
    }
  }
  std::fputs(bytes.c_str(), stream_);
  std::fflush(stream_);
}

std::string Screen::bytes_of(const Line& line) const {
  std::string bytes;
  for (const Span& span : line.spans()) {
    const bool styled = coloured_ && span.style != Style::plain;
    bytes += styled ? fmt::format("\x1b[{}m{}\x1b[0m", colour_code(span.style), span.text) : span.text;
  }
  return bytes;
}

}  // namespace sandtable::terminal
