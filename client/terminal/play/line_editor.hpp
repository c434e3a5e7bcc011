#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/notation.hpp"

namespace sandtable::terminal {

// Reads lines at a terminal, with editing, history and completion, while other text is printed above them.
class LineEditor {
 public:
  struct Hooks {
    // Called again and again until it says that a key is there to read.
    std::function<bool()> wait_for_key;

    // Whether the line is no longer wanted.
    std::function<bool()> is_cancelled;

    // Given the line up to the cursor, when Tab is pressed.
    std::function<Completion(const std::string&)> complete;

    // Called when Tab has nothing to add, to show what could come next.
    std::function<void(const Completion&)> show_choices;
  };

  explicit LineEditor(Hooks hooks);
  ~LineEditor();

  // Nothing at the end of input, or when cancelled.
  std::optional<std::string> read(const std::string& prompt);

  // Lets the arrow keys bring a line back.
  void remember(const std::string& line);

  // Takes the line that is being typed off the screen, prints, and puts the line back below.
  void print_above(const std::function<void()>& print);

 private:
  class Editor;
  std::unique_ptr<Editor> editor_;
};

}  // namespace sandtable::terminal
