#pragma once

#include <optional>
#include <string>

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/line_editor.hpp"
#include "client/terminal/play/narrator.hpp"
#include "client/terminal/play/piped_lines.hpp"
#include "client/terminal/play/screen.hpp"

namespace sandtable::terminal {

// True for "y" and "yes", false for "n" and "no", and nothing for any other line.
std::optional<bool> yes_or_no(const std::string& line);

// The talk with a player, at a terminal or through pipes. The game's news is printed while it waits for him.
class Dialogue {
 public:
  using Complete = std::function<Completion(const std::string&)>;

  Dialogue(Session& session, Complete complete);
  ~Dialogue();

  const Screen& screen() const { return out_; }

  void show(const Lines& lines);
  void complain(std::string_view sentence);

  // What has happened since it was last called.
  void show_news();

  // Nothing once the input or the game has ended.
  std::optional<std::string> read_command();

  // A line that is no answer means no, and is kept as the next command.
  bool confirm(const std::string& question);

 private:
  std::optional<std::string> read(const std::string& prompt);
  std::optional<std::string> read_piped(const std::string& prompt);
  bool wait_for_input();
  void show_choices(const Completion& completion);
  void print(const Screen& screen, const Lines& lines);

  Session& session_;
  Session::Notify earlier_notify_;
  Screen out_{stdout};
  Screen errors_{stderr};
  Narrator narrator_;

  std::optional<LineEditor> editor_;
  PipedLines pipe_;
  std::optional<std::string> kept_line_;
};

}  // namespace sandtable::terminal
