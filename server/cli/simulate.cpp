#include "cli/simulate.hpp"

#include <fmt/format.h>

#include <unistd.h>

#include <atomic>
#include <charconv>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <thread>

#include "cli/check.hpp"
#include "cli/files.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"
#include "lab/wording.hpp"
#include "lab/writers.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/rule_file.hpp"

namespace sandtable::cli {
namespace {

std::atomic<bool> interrupted = false;

// The first Ctrl-C stops the games, and a second ends the program as usual.
void catch_first_interrupt() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
}

std::uint64_t read_seed(const std::string& text) {
  std::uint64_t seed = 0;
  const char* const end = text.data() + text.size();
  const auto [stopped_at, error] = std::from_chars(text.data(), end, seed);
  require(error == std::errc() && stopped_at == end, "--seed takes a whole number from 0 to {}, not {}.", UINT64_MAX,
          in_quotes(text));
  return seed;
}

std::array<std::string, 2> read_bots(const std::string& text) {
  require(std::ranges::count(text, ',') < 2, "--bots takes one bot, or one for each side, not {}.", in_quotes(text));
  const std::size_t comma = text.find(',');
  return {text.substr(0, comma), comma == std::string::npos ? text : text.substr(comma + 1)};
}

lab::Study study_of(const SimulateOptions& options) {
  require(options.games >= 1 && options.games <= limits::lab_games, "--games takes a number from 1 to {}.",
          limits::lab_games);

  const state::Scenario scenario = scenario_named(options.scenario);
  const rules::System& system = rules::find_system(scenario.system());
  const auto read_file = [&](const std::string& bytes) { return scenarios::read_rule_file(system, bytes); };

  lab::Study study = lab::plan_study(
      scenario, {options.presets, gather_settings(options.rules_file, read_file, options.rules), options.sweep});
  study.games = options.games;
  study.seed = read_seed(options.seed);
  study.bots = read_bots(options.bots);
  study.both_sides = options.both_sides;
  return study;
}

int threads_to_use(int asked) {
  require(asked >= 0 && asked <= limits::lab_threads, "--threads takes a number from 1 to {}.", limits::lab_threads);
  return asked > 0 ? asked : std::clamp<int>(std::thread::hardware_concurrency(), 1, limits::lab_threads);
}

void draw_progress_bar(lab::Count played, lab::Count wanted) {
  constexpr lab::Count width = 30;
  const std::string filled(played * width / wanted, '#');
  fmt::print(stderr, "\r[{:.<{}}] {} of {} games; Ctrl-C stops", filled, width, played, wanted);
}

lab::Findings run_with_progress(const lab::Study& study, int threads) {
  const bool on_terminal = isatty(STDERR_FILENO) == 1;
  catch_first_interrupt();

  lab::Run run(study, threads);
  while (!run.wait_for(std::chrono::milliseconds(100)) && !interrupted) {
    if (on_terminal) {
      draw_progress_bar(run.games_played(), run.games_wanted());
    }
  }

  if (on_terminal) {
    fmt::print(stderr, "\r\x1b[K");
  }
  return run.finish();
}

struct Output {
  std::string path;
  std::string (*write)(const lab::Study&, const lab::Findings&);
};

// It leaves the disk as it was.
void require_writable(const std::string& path) {
  std::error_code unused;
  const bool is_new = path != "-" && !std::filesystem::exists(std::filesystem::symlink_status(path, unused));
  write_output(path, "", std::ios::app);
  if (is_new) {
    std::filesystem::remove(path, unused);
  }
}

// A file that cannot be written is refused now, and not after all the games.
std::vector<Output> outputs_of(const SimulateOptions& options) {
  std::vector<Output> outputs{{options.json ? "-" : "", lab::write_json},
                              {options.csv_file, lab::write_csv},
                              {options.html_file, lab::write_html}};
  std::erase_if(outputs, [](const Output& output) { return output.path.empty(); });

  const auto printed = std::ranges::count(outputs, "-", &Output::path);
  require(printed <= 1, "Only one of --json, --csv and --html can go to standard output.");
  require(options.csv_file.empty() || options.csv_file != options.html_file, "--csv and --html need a file each.");
  if (printed == 0) {
    outputs.insert(outputs.begin(), {"-", lab::write_text});
  }

  for (const Output& output : outputs) {
    require_writable(output.path);
  }
  return outputs;
}

}  // namespace

void simulate(const SimulateOptions& options) {
  const lab::Study study = study_of(options);
  const int threads = threads_to_use(options.threads);
  const std::vector<Output> outputs = outputs_of(options);

  const lab::Findings findings = run_with_progress(study, threads);
  for (const Output& output : outputs) {
    write_output(output.path, output.write(study, findings));
  }

  const std::vector<std::string> failures = lab::describe_failures(study, findings);
  require(failures.empty(), "{}", fmt::join(failures, "\n"));
}

}  // namespace sandtable::cli
