// The command line. CLI11 is slow to compile, so it stays here, and each subcommand's work has a file of its own.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "cli/games.hpp"
#include "cli/odds.hpp"
#include "cli/serve.hpp"

namespace sandtable::cli {
namespace {

void add_data_option(CLI::App& command, std::string& folder) {
  command.add_option("--data", folder, "The folder that holds the games")->type_name("DIR")->capture_default_str();
}

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Run the server, and print the club link");

  command.add_option("--listen", options->listen, "Where to listen; 0.0.0.0 lets other machines in; port 0 picks one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  add_data_option(command, options->data);
  command.add_option("--url", options->url, "The page's public address, behind a reverse proxy")->type_name("URL");
  command.callback([options] { serve(*options); });
}

void add_games(CLI::App& app) {
  const auto options = std::make_shared<GamesOptions>();
  CLI::App& command = *app.add_subcommand("games", "List the stored games");

  add_data_option(command, options->data);
  command.add_flag("--json", options->json, "Print JSON");
  command.callback([options] { list_games(*options); });
}

void add_odds(CLI::App& app) {
  const auto options = std::make_shared<OddsOptions>();
  CLI::App& command = *app.add_subcommand("odds", "Work out the odds of one shot, for a game on a real table");

  command.add_option("SYSTEM", options->system, "fire-teams, burst-fire, snap-shot, armour or island")->required();
  command.add_option("KEY=VALUE", options->keys, "The shot, with the keys below");
  command.add_option("--preset", options->preset, "A named set of house rules")->type_name("NAME");
  command.add_option("--rules", options->rules_file, "A file of house rules")->type_name("FILE");
  command.add_option("--rule", options->rules, "A house rule; may be given many times")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command.add_flag("--json", options->json, "Print JSON");
  command.footer(
      "Keys:\n"
      "  fire-teams  weapon range rounds firer target cover rested moved\n"
      "  burst-fire  burst cover moved\n"
      "  snap-shot   weapon range rounds target cover moved pivot\n"
      "  armour      method tokens parts cover firer_boxes target_boxes\n"
      "  island      men range figures cover\n\n"
      "For example: sandtable odds fire-teams weapon=rifle range=24 target=prone cover=true");
  command.callback([options] { print_odds(*options); });
}

int run_command_line(int argc, char** argv) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("sandtable"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");

  CLI::App app("Sandtable: miniature wargames, played at a distance.", "sandtable");
  app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
  app.require_subcommand(0, 1);
  add_serve(app);
  add_games(app);
  add_odds(app);

  CLI11_PARSE(app, argc, argv);
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return 1;
  }
  return 0;
}

}  // namespace
}  // namespace sandtable::cli

int main(int argc, char** argv) {
  try {
    return sandtable::cli::run_command_line(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
