// The command line. CLI11 is slow to compile, so it stays here, and each subcommand's work has a file of its own.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "cli/games.hpp"
#include "cli/import.hpp"
#include "cli/odds.hpp"
#include "cli/record.hpp"
#include "cli/serve.hpp"
#include "cli/simulate.hpp"

namespace sandtable::cli {
namespace {

void add_data_option(CLI::App& command, std::string& folder) {
  command.add_option("--data", folder, "The folder that holds the games")->type_name("DIR")->capture_default_str();
}

void add_rule_options(CLI::App& command, std::string& file, std::vector<std::string>& rules) {
  command.add_option("--rules", file, "A file of house rules")->type_name("FILE");
  command.add_option("--rule", rules, "A house rule; may be given many times")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

void add_notice_options(CLI::App& command, ServeOptions& options) {
  notices::Setup& setup = options.notice_setup;
  const auto add = [&](const std::string& flag, auto& value, const std::string& meaning, const std::string& type) {
    return command.add_option(flag, value, meaning)->type_name(type)->group("Notices");
  };

  add("--smtp", setup.mail.url, "The mail server: smtps://HOST:465, or smtp://HOST:587 for STARTTLS", "URL")
      ->envname("SANDTABLE_SMTP");
  add("--mail-from", setup.mail.from, "The sender of e-mail", "ADDRESS")->envname("SANDTABLE_MAIL_FROM");
  add("--smtp-user", setup.mail.user, "The login, whose password is in SANDTABLE_SMTP_PASSWORD", "NAME")
      ->envname("SANDTABLE_SMTP_USER");
  add("--smtp-password-file", options.smtp_password_file, "A file that holds the password instead", "FILE");
  command
      .add_flag("--smtp-unencrypted", setup.mail.unencrypted, "For a relay with no TLS, on a network that you trust")
      ->group("Notices");
  add("--webhook", setup.webhooks, "Allow discord, slack, ntfy, or addresses that begin so; may be repeated", "START")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->envname("SANDTABLE_WEBHOOKS");
  add("--notice-delay", setup.delay_seconds, "How long a player may be idle before he is told", "SECONDS")
      ->capture_default_str();
}

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Run the server, and print the club link");

  command.add_option("--listen", options->listen, "Where to listen; 0.0.0.0 lets other machines in; port 0 picks one")
      ->type_name("HOST:PORT")
      ->capture_default_str();
  add_data_option(command, options->data);
  command.add_option("--url", options->url, "The page's public address, behind a reverse proxy")
      ->type_name("URL")
      ->envname("SANDTABLE_URL");
  add_notice_options(command, *options);
  command.callback([options] { serve(*options); });
}

void add_games(CLI::App& app) {
  const auto options = std::make_shared<GamesOptions>();
  CLI::App& command = *app.add_subcommand("games", "List the stored games");

  add_data_option(command, options->data);
  command.add_flag("--json", options->json, "Print JSON");
  command.callback([options] { list_games(*options); });
}

void add_game_writer(CLI::App& command, void (*write)(const WriteGameOptions&)) {
  const auto options = std::make_shared<WriteGameOptions>();

  command.add_option("GAME", options->game, "Its id, as `sandtable games` lists it")->required();
  command.add_option("FILE", options->file, "The file to write; - prints it")->required();
  command.add_option("--as", options->viewer, "Only what a side knows, by its name; or onlookers, or umpire")
      ->type_name("WHO");
  add_data_option(command, options->data);
  command.callback([options, write] { write(*options); });
}

void add_import(CLI::App& app) {
  const auto options = std::make_shared<ImportOptions>();
  CLI::App& command = *app.add_subcommand("import", "Take in an exported game, and print links to its seats");

  command.add_option("FILE", options->file, "An exported game; - reads standard input")->required();
  add_data_option(command, options->data);
  command.add_option("--url", options->url, "The page's address, for the links, if no server is running")
      ->type_name("URL")
      ->capture_default_str();
  command.callback([options] { import_game(*options); });
}

void add_verify(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("verify", "Check the dice of an exported game");

  command.add_option("FILE", *file, "An exported game; - reads standard input")->required();
  command.callback([file] { verify_file(*file); });
}

void add_odds(CLI::App& app) {
  const auto options = std::make_shared<OddsOptions>();
  CLI::App& command = *app.add_subcommand("odds", "Work out the odds of one shot, for a game on a real table");

  command.add_option("SYSTEM", options->system, "fire-teams, burst-fire, snap-shot, armour or island")->required();
  command.add_option("KEY=VALUE", options->keys, "The shot, with the keys below");
  command.add_option("--preset", options->preset, "A named set of house rules")->type_name("NAME");
  add_rule_options(command, options->rules_file, options->rules);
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

void add_simulate(CLI::App& app) {
  const auto options = std::make_shared<SimulateOptions>();
  CLI::App& command =
      *app.add_subcommand("simulate", "Have bots play a scenario many times, to see whether it is fair");

  command.add_option("SCENARIO", options->scenario, "A shipped scenario's name, or a file")->required();
  command.add_option("--games", options->games, "For each set of rules")->type_name("N")->capture_default_str();
  command.add_option("--seed", options->seed, "The same seed gives the same games")
      ->type_name("S")
      ->capture_default_str();
  command.add_option("--bots", options->bots, "For each side: random, scripted, search or search:PLAYOUTS")
      ->type_name("A,B")
      ->capture_default_str();
  command.add_flag("--both-sides", options->both_sides, "Swap the bots every game, and report each bot's wins");

  command.add_option("--preset", options->presets, "A named set of house rules; several, or all, are set side by side")
      ->type_name("NAME,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_rule_options(command, options->rules_file, options->rules);
  command.add_option("--sweep", options->sweep, "Try a house rule at each of FROM..TO:STEP, or of A,B,C")
      ->type_name("NAME=VALUES");

  command.add_option("--threads", options->threads, "One for each core, unless given")->type_name("N");
  command.add_flag("--json", options->json, "Print JSON");
  command.add_option("--csv", options->csv_file, "Write a spreadsheet; - prints it")->type_name("FILE");
  command.add_option("--html", options->html_file, "Write a page with charts and a map; - prints it")
      ->type_name("FILE");
  command.footer("For example: sandtable simulate khril --sweep rifle.chance=40..80:10 --html rifle.html");
  command.callback([options] { simulate(*options); });
}

int run_command_line(int argc, char** argv) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("sandtable"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");

  CLI::App app("Sandtable: miniature wargames, played at a distance.", "sandtable");
  app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
  app.require_subcommand(0, 1);
  add_serve(app);
  add_games(app);
  add_game_writer(*app.add_subcommand("report", "Write a game's battle report, as one HTML page"), report_game);
  add_game_writer(*app.add_subcommand("export", "Write a game as JSON, to check or to import"), export_game);
  add_import(app);
  add_verify(app);
  add_odds(app);
  add_simulate(app);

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
