#include <fcntl.h>
#include <google/protobuf/stubs/logging.h>
#include <langinfo.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <clocale>

#include "client/terminal/new_game.hpp"
#include "client/terminal/play/screen.hpp"
#include "client/terminal/play_game.hpp"

namespace sandtable::terminal {
namespace {

// The server's text is UTF-8 whatever the user's locale, and libedit follows the locale.
// NOLINTBEGIN(concurrency-mt-unsafe): the program has one thread.
void use_utf8() {
  if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}
// NOLINTEND(concurrency-mt-unsafe)

// Otherwise a socket could be given the number of a closed standard stream, and be read or written as that.
void fill_closed_streams() {
  int file = 0;
  while (file >= 0 && file <= STDERR_FILENO) {
    file = open("/dev/null", O_RDWR);
  }
  close(file);
}

void add_ca_file(CLI::App& command, std::string& ca_file) {
  command.add_option("--ca-file", ca_file, "Trust the certificates in this PEM file, and not the system's")
      ->check(CLI::ExistingFile);
}

void add_new(CLI::App& app, NewGameOptions& options) {
  CLI::App& command = *app.add_subcommand("new", "Create a game, and print an invitation for each open seat");
  command.add_option("CLUB_LINK", options.club_link, "The link that the server printed")->required();
  command
      .add_option("SCENARIO", options.scenario,
                  "A name such as khril, a title or id in the club's library, or a TOML file")
      ->required();
  command.add_option("--preset", options.preset, "A named set of house rules")->type_name("NAME");
  command.add_option("--rules", options.rules_file, "A file of house rules")->type_name("FILE");
  command.add_option("--rule", options.rules, "A house rule; may be given many times")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command.add_option("--seat", options.seats, "A seat for a player or a bot; may be given many times")
      ->type_name("SIDE[=BOT]")
      ->allow_extra_args(false);
  command.add_flag("--umpire", options.umpire, "A seat for an umpire, whose invitation is printed last");
  command.add_option("--as", options.personal_link, "Your personal link, to be given your own scenario's secrets")
      ->type_name("LINK");
  add_ca_file(command, options.ca_file);
  command.callback([&options] { new_game(options); });
}

void add_play(CLI::App& app, PlayOptions& options) {
  CLI::App& command = *app.add_subcommand("play", "Play or watch a game");
  command.add_option("LINK", options.link, "An invitation, your personal link or an onlooker's link")->required();
  command.add_option("--name", options.name, "What the other players see you as")->type_name("NAME");
  command.add_option("--game", options.game, "Which of a personal link's games")->type_name("ID");
  command.add_flag("--yes", options.never_confirm, "Give typed orders without asking to confirm them");
  command.add_flag("--json", options.json, "Print replies, and read requests, as lines of protobuf JSON");

  CLI::Option* const random = command.add_flag("--random", options.random, "Give random orders until the game ends");
  command.add_option("--seed", options.seed, "Of the random orders")->needs(random);
  add_ca_file(command, options.ca_file);
  command.callback([&options] { play_game(options); });
}

int run_command_line(int count, char** arguments) {
  NewGameOptions new_options;
  PlayOptions play_options;

  CLI::App app("Play Sandtable in a terminal.", "sandtable-client");
  app.set_version_flag("--version", SANDTABLE_VERSION);
  app.require_subcommand(1);
  add_new(app, new_options);
  add_play(app, play_options);

  CLI11_PARSE(app, count, arguments);
  return 0;
}

}  // namespace
}  // namespace sandtable::terminal

int main(int count, char** arguments) {
  namespace terminal = sandtable::terminal;

  try {
    terminal::fill_closed_streams();
    terminal::use_utf8();
    google::protobuf::SetLogHandler(nullptr);
    return terminal::run_command_line(count, arguments);
  } catch (const std::exception& error) {
    terminal::Screen(stderr).print(error.what());
    return 1;
  }
}
