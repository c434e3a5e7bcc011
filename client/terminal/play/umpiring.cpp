#include "client/terminal/play/umpiring.hpp"

#include <algorithm>
#include <array>

#include "client/terminal/draw/proceedings.hpp"
#include "client/terminal/play/naming.hpp"
#include "client/terminal/play/table_talk.hpp"
#include "common/answer_notation.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

void send_act(Desk& desk, wire::UmpireAct act) {
  require_no_more(desk.words);
  act.set_id(fresh_secret());
  act.set_reason(split_reason(desk.rest).reason);

  wire::Request request;
  *request.mutable_umpire_act() = std::move(act);
  desk.session.call(request);
}

template <wire::Halt halt>
void halt_play(Desk& desk) {
  wire::UmpireAct act;
  act.set_halt(halt);
  send_act(desk, act);
}

void end_game(Desk& desk) {
  wire::UmpireAct act;
  wire::Verdict& verdict = *act.mutable_verdict();
  if (take_if(desk.words, "score")) {
    verdict.set_by_score(true);
  } else if (!take_if(desk.words, "draw")) {
    require(!desk.words.empty(), R"(End it how? Give "score", "draw" or the side that wins.)");
    verdict.set_winner(take_side(desk.words, desk.session.game()));
  }

  require_no_more(desk.words);
  require(desk.confirms("End the game?"), "The game goes on.");
  send_act(desk, act);
}

void set_clock(Desk& desk) {
  wire::UmpireAct act;
  wire::Clock& limit = *act.mutable_clock();
  if (!take_if(desk.words, "off")) {
    limit.set_seconds(take_count(desk.words, "The number of seconds"));
    limit.set_bot_steps_in(take_if(desk.words, "bot"));
  }
  send_act(desk, act);
}

void change_eyes(Desk& desk) {
  const Game& game = desk.session.game();
  require(game.is_umpire(), "Only the umpire can look through a side's eyes.");

  const auto side = take_if(desk.words, "all") ? std::nullopt : std::optional(take_side(desk.words, game));
  require_no_more(desk.words);
  desk.session.look_through(side);
}

// All the words that are left, each NAME=VALUE.
void take_settings(Words& words, google::protobuf::RepeatedPtrField<wire::Setting>& into) {
  std::vector<std::string> arguments;
  while (!words.empty()) {
    arguments.push_back(words.take());
  }

  const std::vector<wire::Setting> settings = parse_settings(arguments, "A change");
  into.Add(settings.begin(), settings.end());
}

void take_place(Words& words, const Game& game, wire::Edit& edit) {
  require(!words.empty(), "Where is it to stand?");
  if (game.table.areas().empty()) {
    *edit.mutable_at() = take_point(words, game.view());
  } else {
    edit.set_area(take_if(words, "off") ? 0 : take_area(words, game).id());
  }
}

wire::UmpireAct edit_of_piece(Desk& desk) {
  wire::UmpireAct act;
  act.mutable_edit()->set_piece(take_piece(desk.words, desk.session.game()).id());
  return act;
}

void show_fields(Desk& desk) {
  wire::Request request;
  request.mutable_read_piece()->set_piece(take_piece(desk.words, desk.session.game()).id());
  desk.dialogue.show(draw_piece_form(desk.session.call(request).piece_form()));
}

void set_fields(Desk& desk) {
  wire::UmpireAct act = edit_of_piece(desk);
  take_settings(desk.words, *act.mutable_edit()->mutable_fields());
  send_act(desk, act);
}

void move_piece(Desk& desk) {
  wire::UmpireAct act = edit_of_piece(desk);
  take_place(desk.words, desk.session.game(), *act.mutable_edit());
  send_act(desk, act);
}

void add_piece(Desk& desk) {
  wire::UmpireAct act;
  wire::Edit& edit = *act.mutable_edit();
  edit.set_side(take_side(desk.words, desk.session.game()));
  take_place(desk.words, desk.session.game(), edit);
  take_settings(desk.words, *edit.mutable_fields());
  send_act(desk, act);
}

void remove_piece(Desk& desk) {
  wire::UmpireAct act = edit_of_piece(desk);
  act.mutable_edit()->set_remove(true);
  send_act(desk, act);
}

void change_rules(Desk& desk) {
  wire::UmpireAct act;
  take_settings(desk.words, *act.mutable_change_rules()->mutable_settings());
  send_act(desk, act);
}

void rewind_game(Desk& desk) {
  wire::UmpireAct act;
  *act.mutable_rewind() = take_rewind(desk);
  send_act(desk, act);
}

void choose_dice(Desk& desk) {
  wire::UmpireAct act;
  require(!desk.words.empty(), R"(Whose dice: "real" or "server"?)");
  act.set_real_dice(take_one_of(desk.words, plain_names({"real", "server"}), "kind of dice") == 0);
  send_act(desk, act);
}

void enter_roll(Desk& desk) {
  const wire::Proceedings& proceedings = desk.session.game().company.proceedings();
  require(proceedings.has_roll_wanted(), "No die is waited for.");

  wire::UmpireAct act;
  act.mutable_enter_roll()->set_number(proceedings.roll_wanted().number());
  act.mutable_enter_roll()->set_value(take_if(desk.words, "auto") ? 0 : take_count(desk.words, "The roll"));
  send_act(desk, act);
}

// "2d6", or "d100".
void roll_freely(Desk& desk) {
  const std::string word = desk.words.empty() ? "" : lower_case(desk.words.take());
  const std::size_t letter = word.find('d');
  require(letter != std::string::npos, "Name the dice as in 2d6 or d100.");
  Words dice(letter == 0 ? "1" : word.substr(0, letter));
  Words sides(word.substr(letter + 1));

  wire::UmpireAct act;
  act.mutable_free_roll()->set_dice(take_count(dice, "The number of dice"));
  act.mutable_free_roll()->set_sides(take_count(sides, "The number of sides"));
  act.mutable_free_roll()->set_secret(take_if(desk.words, "secret"));
  send_act(desk, act);
}

constexpr auto every_act = std::to_array<Command>({
    {"pause", "", "stop play for a while", halt_play<wire::HALT_PAUSED>},
    {"adjourn", "", "stop play until another day", halt_play<wire::HALT_ADJOURNED>},
    {"resume", "", "let play go on", halt_play<wire::HALT_UNSPECIFIED>},
    {"end", "score|draw|SIDE", "score the game now, or declare a draw or a winner", end_game},
    {"clock", "SECONDS [bot]|off", "time each go; with \"bot\", the computer finishes a late one", set_clock},
    {"eyes", "SIDE|all", "see only what one side does, or everything", change_eyes},
    {"fields", "PIECE", "what can be changed on a piece", show_fields},
    {"set", "PIECE NAME=VALUE...", "change its fields", set_fields},
    {"move", "PIECE PLACE", "put it at a point, in an area or \"off\" the map; or bring it back", move_piece},
    {"add", "SIDE PLACE [NAME=VALUE...]", "a new piece", add_piece},
    {"remove", "PIECE", "take it off the table", remove_piece},
    {"rule", "NAME=VALUE...", "change house rules; \"rules\" gives their names", change_rules},
    {"rewind", "MOMENT", "go back to one that \"timeline\" lists", rewind_game},
    {"dice", "real|server", "whose dice the game uses", choose_dice},
    {"enter", "NUMBER|auto", "the real die that an order waits for", enter_roll},
    {"roll", "2d6 [secret]", "a roll that decides nothing by itself", roll_freely},
});

}  // namespace

void act_as_umpire(Desk& desk) {
  desk.words = Words(split_reason(desk.rest).what);
  if (desk.words.empty()) {
    desk.dialogue.show(aligned(help_rows(every_act)));
    desk.dialogue.show({Line(R"(Type "umpire" before each. An act, or an order, may end with "because REASON".)")});
    return;
  }

  std::vector<Name> names(every_act.size());
  std::ranges::transform(every_act, names.begin(), [](const Command& act) { return Name{std::string(act.name)}; });
  every_act.at(take_one_of(desk.words, names, "act")).run(desk);
}

}  // namespace sandtable::terminal
