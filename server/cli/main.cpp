// The command line. CLI11 is slow to compile, so it stays here, and each subcommand's work has a file of its own.
#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "cli/admin.hpp"
#include "cli/backup.hpp"
#include "cli/check.hpp"
#include "cli/folder_owner.hpp"
#include "cli/games.hpp"
#include "cli/import.hpp"
#include "cli/logging.hpp"
#include "cli/odds.hpp"
#include "cli/record.hpp"
#include "cli/serve.hpp"
#include "cli/simulate.hpp"
#include "cli/version.hpp"

namespace sandtable::cli {
namespace {

CLI::Option* add_setting_flag(CLI::App& command, const Setting& setting, SettingFlags& flags) {
  const auto keep = [&flags, key = setting.key](const std::string& text) { flags.by_key[key] = text; };

  if (std::holds_alternative<bool*>(setting.place)) {
    const auto keep_truth = [keep](std::int64_t count) { keep(count > 0 ? "true" : "false"); };
    return command.add_flag_function(setting.flag(), keep_truth, setting.meaning);
  }

  CLI::Option* option = command.add_option_function<std::string>(setting.flag(), keep, setting.meaning);
  option->type_name(setting.value_name)->default_str(setting.text());
  return std::holds_alternative<Setting::List>(setting.place) ? option->join(',') : option;
}

// For a command that needs the data folder. Every setting is read, but only those in `keys` have flags; none means all.
void run_with_settings(CLI::App& command, const std::vector<std::string>& keys,
                       std::function<void(const Settings&)> run) {
  const auto flags = std::make_shared<SettingFlags>();
  command.add_option("--config", flags->file, "A file of settings, in place of the installed one")->type_name("FILE");

  Settings defaults;
  for (const Setting& setting : table_of(defaults)) {
    if (keys.empty() || std::ranges::count(keys, setting.key) > 0) {
      add_setting_flag(command, setting, *flags)->group(setting.group);
    }
  }

  command.callback([flags, work = std::move(run)] {
    const Settings settings = read_settings(*flags);
    require_access(settings.data);
    work(settings);
  });
}

void add_rule_options(CLI::App& command, std::string& file, std::vector<std::string>& rules) {
  command.add_option("--rules", file, "A file of house rules")->type_name("FILE");
  command.add_option("--rule", rules, "A house rule; may be given many times")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
}

void add_serve(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("serve", "Run the server, and print the club link");
  run_with_settings(command, {}, serve);
  command.footer("Each can also be set in the file (mail_from) or the environment (SANDTABLE_MAIL_FROM).");
}

void add_games(CLI::App& app, const char* meaning) {
  const auto options = std::make_shared<GamesOptions>();
  CLI::App& command = *app.add_subcommand("games", meaning);

  command.add_flag("--json", options->json, "Print JSON");
  run_with_settings(command, {"data"}, [options](const Settings& settings) {
    options->data = settings.data;
    list_games(*options);
  });
}

void add_backup(CLI::App& app) {
  const auto options = std::make_shared<BackupOptions>();
  CLI::App& command = *app.add_subcommand("backup", "Copy the whole club to one file, even while the server runs");

  command.add_option("FILE", options->place, "The file to write; with --keep, a folder")->required();
  command.add_option("--keep", options->keep, "Name it by its time, and keep only the latest N")->type_name("N");
  command.add_flag("--force", options->force, "Replace the file if it is there");
  run_with_settings(command, {"data"}, [options](const Settings& settings) { back_up(settings, *options); });
}

void add_restore(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("restore", "Go back to a backup, with the server stopped");

  command.add_option("FILE", *file, "A backup; the database that it replaces is kept")->required();
  run_with_settings(command, {"data"}, [file](const Settings& settings) { restore(settings, *file); });
}

void add_admin(CLI::App& app) {
  const auto options = std::make_shared<AdminOptions>();
  CLI::App& admin = *app.add_subcommand("admin", "Look after members, games, scenarios and links");

  const auto add = [&](const char* name, const char* meaning, void (*run)(const Settings&, const AdminOptions&)) {
    CLI::App* command = admin.add_subcommand(name, meaning);
    run_with_settings(*command, {"data", "url"}, [options, run](const Settings& settings) { run(settings, *options); });
    return command;
  };
  const auto listing = [&](CLI::App* command) { command->add_flag("--json", options->json, "Print JSON"); };
  const auto deleting = [&](CLI::App* command, const char* subject, const char* meaning) {
    command->add_option(subject, options->subject, meaning)->required();
    command->add_flag("--yes", options->yes, "Do not ask first");
  };

  listing(add("members", "List the members", list_members));
  add_games(admin, "List the stored games");
  listing(add("scenarios", "List the club's library", list_scenarios));

  deleting(add("delete-member", "Delete a member, and leave his seats open", delete_member), "MEMBER",
           "His name or id");
  deleting(add("delete-game", "Delete a game, with any battles that it has", delete_game), "GAME", "Its id");
  deleting(add("delete-scenario", "Delete a scenario from the library", delete_scenario), "SCENARIO", "Its id");

  add("replace-link", "Print a new personal link for a member, and stop his old one", replace_link)
      ->add_option("MEMBER", options->subject, "His name or id")
      ->required();
  add("club-link", "Print the club link", show_club_link);
  add("rotate-club-link", "Print a new club link, and stop the old one", rotate_club_link);
  add("metrics", "Print the running server's figures", print_metrics);

  admin.require_subcommand(0, 1);
  admin.callback([&admin] {
    if (admin.get_subcommands().empty()) {
      throw std::runtime_error(admin.help("sandtable"));
    }
  });
}

void add_game_writer(CLI::App& command, void (*write)(const WriteGameOptions&)) {
  const auto options = std::make_shared<WriteGameOptions>();

  command.add_option("GAME", options->game, "Its id, as `sandtable games` lists it")->required();
  command.add_option("FILE", options->file, "The file to write; - prints it")->required();
  command.add_option("--as", options->viewer, "Only what a side knows, by its name; or onlookers, or umpire")
      ->type_name("WHO");
  run_with_settings(command, {"data"}, [options, write](const Settings& settings) {
    options->data = settings.data;
    write(*options);
  });
}

void add_import(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("import", "Take in an exported game, and print links to its seats");

  command.add_option("FILE", *file, "An exported game; - reads standard input")->required();
  run_with_settings(command, {"data", "url"}, [file](const Settings& settings) { import_game(settings, *file); });
}

void add_verify(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("verify", "Check the dice of an exported game");

  command.add_option("FILE", *file, "An exported game; - reads standard input")->required();
  command.callback([file] { verify_file(*file); });
}

void add_check(CLI::App& app) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& command = *app.add_subcommand("check", "Read a scenario, roster or map, and list every problem in it");

  command.add_option("FILE", options->file, "A file, or a shipped scenario's name; - reads standard input")->required();
  command.add_option("--system", options->system, "The rules that a roster is for")->type_name("NAME");
  command.add_flag("--json", options->json, "Print JSON");
  command.callback([options] { check_file(*options); });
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
  start_logging();

  CLI::App app("Sandtable: miniature wargames, played at a distance.", "sandtable");
  app.set_version_flag("--version", "sandtable " + program_version());
  app.require_subcommand(0, 1);
  add_serve(app);
  add_admin(app);
  add_backup(app);
  add_restore(app);
  add_games(app, "Short for `admin games`: find the id of a game to report or export");
  add_game_writer(*app.add_subcommand("report", "Write a game's battle report, as one HTML page"), report_game);
  add_game_writer(*app.add_subcommand("export", "Write a game as JSON, to check or to import"), export_game);
  add_import(app);
  add_verify(app);
  add_check(app);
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
