#pragma once

#include <optional>
#include <string>

namespace sandtable::terminal {

// Standard input, a line at a time, read without ever waiting for the rest of a line.
class PipedLines {
 public:
  // Reads once. It does not wait if poll has said that there is something to read.
  void read_more();

  // The next whole line, if it has been read. One that is too long is dropped, with a Refusal.
  std::optional<std::string> take_line();

  // No more will come, though some may be left to take.
  bool ended() const { return ended_; }

 private:
  std::string unread_;
  bool ended_ = false;
};

}  // namespace sandtable::terminal
