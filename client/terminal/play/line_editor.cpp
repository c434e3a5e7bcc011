#include "client/terminal/play/line_editor.hpp"

#include <fmt/format.h>
#include <histedit.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cwchar>
#include <utility>

#include "client/terminal/play/screen.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

// Signals are handled here because libedit's own handler passes them on to the whole process group.
termios modes_at_start;
volatile std::sig_atomic_t was_resumed = 0;

void restore_terminal_and_end(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &modes_at_start);
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, "\n", 1);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void note_resumed(int) {
  was_resumed = 1;
}

void handle_signals() {
  tcgetattr(STDIN_FILENO, &modes_at_start);
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) {
    std::signal(signal, restore_terminal_and_end);
  }
  std::signal(SIGCONT, note_resumed);
}

// The longest start that all the names share in any letter case, spelt as in the first.
std::string shared_start(const std::vector<std::string>& names) {
  std::string start = names.front();
  for (const std::string& name : names) {
    while (!lower_case(name).starts_with(lower_case(start)) || !decode_utf8(start)) {
      start.pop_back();
    }
  }
  return start;
}

}  // namespace

class LineEditor::Editor {
 public:
  explicit Editor(Hooks hooks) : hooks_(std::move(hooks)) {
    handle_signals();

    HistEvent event{};
    history(history_.get(), &event, H_SETSIZE, limits::client_history_lines);
    history(history_.get(), &event, H_SETUNIQUE, 1);

    EditLine* const line = line_.get();
    el_set(line, EL_CLIENTDATA, this);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_HIST, history, history_.get());
    el_set(line, EL_PROMPT, on_prompt);
    // The narrow form of this call leaks its two strings.
    el_wset(line, EL_ADDFN, L"complete", L"Complete a name", on_tab);
    el_set(line, EL_BIND, "^I", "complete", nullptr);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
    el_set(line, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    el_wset(line, EL_GETCFN, on_key_wanted);
  }

  std::optional<std::string> read(const std::string& prompt) {
    prompt_ = printable(prompt);
    reading_ = true;
    int count = 0;
    const char* const typed = el_gets(line_.get(), &count);
    reading_ = false;

    if (typed == nullptr || failure_) {
      std::fputs("\n", stdout);
      if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
      }
      return std::nullopt;
    }

    const std::string text = typed;
    return text.substr(0, text.find('\n'));
  }

  void remember(const std::string& text) {
    HistEvent event{};
    history(history_.get(), &event, H_ENTER, text.c_str());
  }

  void print_above(const std::function<void()>& print) {
    if (!reading_) {
      print();
      return;
    }

    const int rows_up = Line(prompt_ + before_cursor()).width() / screen_.columns();
    fmt::print("\r{}\x1b[J", rows_up > 0 ? fmt::format("\x1b[{}A", rows_up) : "");
    std::fflush(stdout);
    print();
    el_set(line_.get(), EL_REFRESH);
  }

 private:
  static Editor& of(EditLine* line) {
    void* editor = nullptr;
    el_get(line, EL_CLIENTDATA, &editor);
    return *static_cast<Editor*>(editor);
  }

  static char* on_prompt(EditLine* line) { return of(line).prompt_.data(); }

  // An exception cannot pass through libedit, so these two keep it until el_gets has returned.
  static int on_key_wanted(EditLine* line, wchar_t* key) {
    try {
      return !of(line).failure_ && of(line).read_key(*key) ? 1 : 0;
    } catch (...) {
      of(line).failure_ = std::current_exception();
      return 0;
    }
  }

  static unsigned char on_tab(EditLine* line, int) {
    try {
      of(line).complete();
    } catch (...) {
      of(line).failure_ = std::current_exception();
    }
    return CC_REFRESH;
  }

  bool read_key(wchar_t& key) {
    termios editing_modes{};
    tcgetattr(STDIN_FILENO, &editing_modes);

    std::mbstate_t state{};
    while (!hooks_.is_cancelled()) {
      const bool has_key = hooks_.wait_for_key();
      follow_terminal(editing_modes);
      if (!has_key) {
        continue;
      }

      char byte = 0;
      if (::read(STDIN_FILENO, &byte, 1) != 1) {
        return false;
      }
      const std::size_t used = std::mbrtowc(&key, &byte, 1, &state);  // NOLINT(concurrency-mt-unsafe): own state
      if (used <= 1) {
        return true;
      }
      if (used == static_cast<std::size_t>(-1)) {
        state = {};
      }
    }
    return false;
  }

  // The window may have been resized, or the shell may have had the terminal since Ctrl-Z.
  void follow_terminal(const termios& editing_modes) {
    if (std::exchange(columns_, screen_.columns()) != screen_.columns()) {
      el_resize(line_.get());
      print_above([] {});
    }
    if (was_resumed != 0) {
      was_resumed = 0;
      tcsetattr(STDIN_FILENO, TCSANOW, &editing_modes);
      el_set(line_.get(), EL_REFRESH);
    }
  }

  std::string before_cursor() const {
    const LineInfo* const info = el_line(line_.get());
    return {info->buffer, info->cursor};
  }

  void complete() {
    const std::string text = before_cursor();
    const Completion completion = hooks_.complete(text);
    const std::string typed = text.substr(completion.from);

    std::string whole = completion.candidates.empty() ? "" : printable(shared_start(completion.candidates));
    whole += completion.candidates.size() == 1 ? " " : "";
    if (whole.size() <= typed.size() && completion.candidates.size() != 1) {
      hooks_.show_choices(completion);
      return;
    }

    el_deletestr(line_.get(), static_cast<int>(decode_utf8(typed).value_or(U"").size()));
    el_insertstr(line_.get(), whole.c_str());
  }

  Hooks hooks_;
  Screen screen_{stdout};
  int columns_ = screen_.columns();
  std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> line_{el_init("sandtable-client", stdin, stdout, stderr), el_end};

  std::string prompt_;
  bool reading_ = false;
  std::exception_ptr failure_;
};

LineEditor::LineEditor(Hooks hooks) : editor_(std::make_unique<Editor>(std::move(hooks))) {}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  return editor_->read(prompt);
}

void LineEditor::remember(const std::string& line) {
  editor_->remember(line);
}

void LineEditor::print_above(const std::function<void()>& print) {
  editor_->print_above(print);
}

}  // namespace sandtable::terminal
