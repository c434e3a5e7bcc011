#include "client/terminal/play/console.hpp"

#include <algorithm>

#include "client/terminal/draw/blank.hpp"
#include "client/terminal/draw/preview.hpp"
#include "client/terminal/play/campaigning.hpp"
#include "client/terminal/play/commands.hpp"
#include "client/terminal/play/dialogue.hpp"
#include "client/terminal/play/naming.hpp"
#include "common/answer_notation.hpp"
#include "common/notation.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

// Where the order starts in "? ORDER". Nothing if the line is not of that form.
std::optional<std::size_t> after_question_mark(const std::string& line) {
  const std::size_t first = Words(line).offset();
  return first < line.size() && line[first] == '?' ? std::optional(first + 1) : std::nullopt;
}

class Console {
 public:
  Console(Session& session, bool ask_to_confirm)
      : session_(session),
        ask_to_confirm_(ask_to_confirm),
        dialogue_(session, [this](const std::string& line) { return complete(line); }) {}

  void run() {
    show_arrival(game(), dialogue_);
    dialogue_.show({Line("Type \"help\" for the commands. Tab completes.", Style::faint)});

    while (!quit_) {
      try {
        const auto line = dialogue_.read_command();
        quit_ = !line && !return_from_battle(session_, dialogue_);
        obey(line.value_or(""));
      } catch (const Refusal& refusal) {
        dialogue_.show_news();
        dialogue_.complain(refusal.what());
      }
    }
    dialogue_.show_news();
  }

 private:
  const Game& game() const { return session_.game(); }

  // The verbs on offer, and then the commands that no verb hides.
  std::vector<std::string> first_words() const {
    std::vector<std::string> words = offered_verbs(game().now);
    for (const Command& command : commands()) {
      if (std::find(words.begin(), words.end(), command.name) == words.end()) {
        words.emplace_back(command.name);
      }
    }
    return words;
  }

  // Takes the first word. Null if it is a verb, and a Refusal if it is neither verb nor command.
  const Command* take_command(Words& words) const {
    const std::vector<std::string> known = first_words();
    const auto index = words.take_name(plain_names(known));
    if (!index) {
      const auto match = nearest(words.peek(), known);
      refuse("{} is no command, and no order on offer now. {}", in_quotes(words.peek()),
             match ? fmt::format("Did you mean {}?", *match) : "\"orders\" and \"help\" list them.");
    }

    const auto command = std::ranges::find(commands(), known[*index], &Command::name);
    return *index < offered_verbs(game().now).size() ? nullptr : &*command;
  }

  void obey(const std::string& line) {
    if (const auto start = after_question_mark(line)) {
      const std::string order = line.substr(*start);
      Words(order).empty() ? obey("help") : take_order(order, true);
      return;
    }

    // Only in full, so that "e" still stands for "end".
    if (line == "exit") {
      obey("quit");
      return;
    }

    Words words(line);
    if (words.empty()) {
      return;
    }
    if (yes_or_no(line)) {
      dialogue_.show({Line("Nothing is waiting to be confirmed.", Style::faint)});
      return;
    }

    const Command* const command = take_command(words);
    if (command == nullptr) {
      take_order(line, false);
      return;
    }

    const std::string rest = line.substr(words.offset());
    Desk desk{session_, dialogue_, rest.substr(0, rest.find_last_not_of(' ') + 1), Words(rest), ask_to_confirm_};
    command->run(desk);
    quit_ = desk.quit;
  }

  void take_order(const std::string& line, bool preview_only) {
    const OrderContext context = order_context(session_);
    const Reasoned typed = game().is_umpire() ? split_reason(line) : Reasoned{.what = line};
    const wire::Advice advice = read_order(typed.what, context);
    require(!advice.has_refusal(), "{}", advice.refusal());

    const std::string written = write_order(advice, context);
    if (!advice.has_preview()) {
      require(advice.blanks_size() > 0, "The server says nothing of that order.");
      dialogue_.show({Line(written + " ...", Style::faint)});
      dialogue_.show(draw_blank(*advice.blanks().rbegin()));
      return;
    }

    const bool needs_thought = advice.preview().confirm() || advice.preview().warnings_size() > 0;
    if (preview_only || needs_thought) {
      dialogue_.show(draw_preview(advice.preview()));
    }
    if (preview_only) {
      return;
    }

    if (advice.preview().confirm() && ask_to_confirm_ && !dialogue_.confirm(written + "?")) {
      dialogue_.show({Line("The order was not given.")});
      return;
    }
    session_.give(advice.order(), typed.reason);
  }

  Completion complete(const std::string& line) {
    const std::size_t start = after_question_mark(line).value_or(0);
    try {
      Words words(line);
      if (start == 0 && line.find(' ', words.offset()) == std::string::npos) {
        return complete_name(line, words.offset(), first_words());
      }
      if (const Command* const command = start == 0 ? take_command(words) : nullptr) {
        return command->names_pieces ? complete_piece(line, words) : Completion{};
      }
    } catch (const Refusal&) {
      return {};
    }

    // Without the server there is nobody to ask about the blanks.
    Completion completion =
        session_.connected() ? complete_order(line.substr(start), order_context(session_)) : Completion{};
    completion.from += start;
    return completion;
  }

  Completion complete_piece(const std::string& line, Words& words) const {
    const std::vector<std::string> names = likely_names(piece_names(game().view()));
    for (; !words.empty(); words.take()) {
      if (Completion completion = complete_name(line, words.offset(), names); !completion.candidates.empty()) {
        return completion;
      }
    }
    return line.ends_with(' ') ? complete_name(line, line.size(), names) : Completion{};
  }

  Session& session_;
  bool ask_to_confirm_;
  Dialogue dialogue_;
  bool quit_ = false;
};

}  // namespace

void play_by_hand(Session& session, bool ask_to_confirm) {
  Console(session, ask_to_confirm).run();
}

}  // namespace sandtable::terminal
