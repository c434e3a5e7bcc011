#include "client/terminal/play/piped_lines.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "common/limits.hpp"
#include "common/refusal.hpp"

namespace sandtable::terminal {

void PipedLines::read_more() {
  std::array<char, 4096> bytes{};
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());

  if (count > 0) {
    unread_.append(bytes.data(), count);
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    ended_ = true;
    unread_ += unread_.empty() || unread_.ends_with('\n') ? "" : "\n";
  }
}

std::optional<std::string> PipedLines::take_line() {
  const std::size_t end = unread_.find('\n');
  if (end == std::string::npos) {
    // Just enough of an endless line is kept to tell that it is too long.
    unread_.resize(std::min(unread_.size(), limits::client_line_bytes + 1));
    return std::nullopt;
  }

  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  require(line.size() <= limits::client_line_bytes, "A line can have {} bytes at most.", limits::client_line_bytes);
  return line;
}

}  // namespace sandtable::terminal
