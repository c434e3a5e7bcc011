#include "client/terminal/play/dialogue.hpp"

#include <unistd.h>

#include "client/terminal/draw/blank.hpp"
#include "common/text.hpp"
#include "common/words.hpp"

namespace sandtable::terminal {

std::optional<bool> yes_or_no(const std::string& line) {
  Words words(lower_case(line));
  const std::string word = words.empty() ? "" : words.take();

  const bool is_answer = words.empty() && (word == "y" || word == "yes" || word == "n" || word == "no");
  return is_answer ? std::optional(word.starts_with('y')) : std::nullopt;
}

Dialogue::Dialogue(Session& session, Complete complete)
    : session_(session),
      earlier_notify_(session.exchange_notify([this](const std::string& sentence) { complain(sentence); })) {
  if (isatty(STDIN_FILENO) == 1 && out_.is_terminal()) {
    editor_.emplace(LineEditor::Hooks{
        .wait_for_key = [this] { return wait_for_input(); },
        .is_cancelled = [this] { return session_.game().is_over(); },
        .complete = std::move(complete),
        .show_choices = [this](const Completion& completion) { show_choices(completion); },
    });
  }
}

Dialogue::~Dialogue() {
  session_.exchange_notify(std::move(earlier_notify_));
}

void Dialogue::show(const Lines& lines) {
  print(out_, lines);
}

void Dialogue::complain(std::string_view sentence) {
  print(errors_, {Line(sentence, Style::warning)});
}

void Dialogue::show_news() {
  show(narrator_.news(session_.game()));
  show(narrator_.new_prompt(session_.game(), out_.columns()));
}

std::optional<std::string> Dialogue::read_command() {
  show_news();
  if (session_.game().is_over()) {
    return std::nullopt;
  }

  auto line = kept_line_ ? std::exchange(kept_line_, std::nullopt) : read("> ");
  if (editor_ && line && !Words(*line).empty()) {
    editor_->remember(*line);
  }
  return line;
}

bool Dialogue::confirm(const std::string& question) {
  while (const auto line = read(question + " (y/n) ")) {
    if (const auto answer = yes_or_no(*line)) {
      return *answer;
    }
    if (!Words(*line).empty()) {
      kept_line_ = line;
      break;
    }
  }
  return false;
}

std::optional<std::string> Dialogue::read(const std::string& prompt) {
  return editor_ ? editor_->read(prompt) : read_piped(prompt);
}

// The line is repeated after its prompt, so that the output reads as it would have at a terminal.
std::optional<std::string> Dialogue::read_piped(const std::string& prompt) {
  while (!session_.game().is_over()) {
    if (auto line = pipe_.take_line()) {
      line->erase(line->find_last_not_of('\r') + 1);
      show({Line(prompt + *line)});
      return line;
    }
    if (pipe_.ended()) {
      break;
    }
    if (wait_for_input()) {
      pipe_.read_more();
    }
  }
  return std::nullopt;
}

bool Dialogue::wait_for_input() {
  const bool readable = session_.wait(STDIN_FILENO);
  show_news();
  return readable;
}

void Dialogue::show_choices(const Completion& completion) {
  if (completion.blank) {
    show(draw_blank(*completion.blank));
    return;
  }

  Lines names;
  for (const std::string& candidate : completion.candidates) {
    names.emplace_back(candidate);
  }
  show(flowed(names, out_.columns()));
}

void Dialogue::print(const Screen& screen, const Lines& lines) {
  if (lines.empty()) {
    return;
  }

  if (editor_) {
    editor_->print_above([&] { screen.print(lines); });
  } else {
    screen.print(lines);
  }
}

}  // namespace sandtable::terminal
