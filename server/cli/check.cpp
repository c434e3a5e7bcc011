#include "cli/check.hpp"

#include <filesystem>
#include <sstream>

#include "cli/files.hpp"
#include "cli/json.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/library.hpp"
#include "scenarios/picture.hpp"
#include "scenarios/roster.hpp"
#include "scenarios/scenario_file.hpp"
#include "scenarios/vtt_map.hpp"

namespace sandtable::cli {
namespace {

struct CheckedFile {
  // "scenario", "roster" or "map".
  std::string kind;
  wire::DraftReport report;

  // For JSON.
  std::vector<std::pair<std::string, std::int64_t>> counts;
};

bool names_a_file(const std::string& name) {
  const auto shipped = scenarios::shipped();
  std::error_code unused;
  return std::ranges::find(shipped, name, &state::Scenario::name) == shipped.end() &&
         (name == "-" || name.find_first_of("./") != std::string::npos || std::filesystem::exists(name, unused));
}

// A line such as [table] or title = "Duel".
bool has_a_line_of_toml(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
    for (const char* start : {"[table]", "[[side]]", "title=", "system=", "format="}) {
      if (line.starts_with(start)) {
        return true;
      }
    }
  }
  return false;
}

// By what it holds and, failing that, by how its name ends.
std::string kind_of_file(const std::string& name, std::string_view bytes) {
  constexpr std::size_t bytes_looked_at = 64 * 1024;
  std::string start = lower_case(bytes.substr(0, bytes_looked_at));

  // That leaves the ASCII of any encoding.
  std::erase_if(start, [](char byte) { return byte == '\0' || (byte & 0x80) != 0; });
  std::ranges::replace(start, '\r', '\n');
  start.erase(0, start.find_first_not_of(" \t\n"));

  const auto holds = [&](std::string_view word) { return start.find(word) != std::string::npos; };
  if (start.starts_with('{') && !start.starts_with("{\\rtf")) {
    return "map";
  }
  if (has_a_line_of_toml(start)) {
    return "scenario";
  }
  if (holds("side") && holds("name") && (holds("weapon") || holds("type")) && !name.ends_with(".toml")) {
    return "roster";
  }

  const std::string ending = lower_case(std::filesystem::path(name).extension().string());
  if (ending.ends_with("vtt")) {
    return "map";
  }
  return ending == ".csv" || ending == ".tsv" || ending == ".xlsx" || ending == ".ods" ? "roster" : "scenario";
}

int errors_in(const wire::DraftReport& report) {
  return static_cast<int>(std::ranges::count(report.problems(), false, &wire::Problem::warning));
}

void check_picture_beside(const std::string& name, std::string_view bytes, wire::DraftReport& report) {
  const std::string picture = scenarios::picture_named_in(bytes);
  if (picture.empty() || picture.find_first_of("/\\") != std::string::npos || name == "-") {
    return;
  }

  try {
    const std::filesystem::path path = std::filesystem::path(name).parent_path() / picture;
    std::error_code unused;
    require(std::filesystem::is_regular_file(path, unused), "The picture {} is not beside this file.",
            in_quotes(picture));

    const wire::StoredPicture found =
        scenarios::examine_picture(read_input(std::filesystem::absolute(path).string(), limits::picture_bytes));
    report.add_notes(fmt::format("The picture is {} by {} pixels.", found.pixels_wide(), found.pixels_high()));
  } catch (const Refusal& refusal) {
    *report.add_problems() =
        scenarios::problem_with_picture(bytes, refusal.what(), "Put a PNG, JPEG or WebP of that name in its folder.");
  }
}

void count_pieces(CheckedFile& checked) {
  std::int64_t pieces = 0;
  for (const wire::DraftSide& side : checked.report.draft().sides()) {
    pieces += side.pieces_size() + side.divisions();
  }
  checked.counts.emplace_back("pieces", pieces);
}

void check_scenario(const std::string& name, std::string_view bytes, CheckedFile& checked) {
  checked.report = scenarios::read_scenario_file(bytes);
  check_picture_beside(name, bytes, checked.report);

  if (checked.report.has_draft()) {
    const wire::Table& table = checked.report.draft().table();
    checked.counts = {
        {"terrain", table.features_size()}, {"objectives", table.objectives_size()}, {"areas", table.areas_size()}};
    count_pieces(checked);
  }
}

// With no system named, it is read under each, and the first that finds the least fault is taken.
void check_roster(const std::string& system, std::string_view bytes, CheckedFile& checked) {
  const wire::SystemKit* chosen = system.empty() ? nullptr : &scenarios::kit_of(system);
  if (chosen != nullptr) {
    checked.report = scenarios::read_roster(chosen->blank(), bytes);
  }

  // A system that would ignore the roster's cards fits it less well, and says so in a note.
  const auto misfit = [](const wire::DraftReport& report) { return std::pair(errors_in(report), report.notes_size()); };
  for (const wire::SystemKit& kit : scenarios::editor_kit().systems()) {
    if (system.empty() && kit.layout() == wire::LAYOUT_FREE_TABLE) {
      wire::DraftReport report = scenarios::read_roster(kit.blank(), bytes);
      if (chosen == nullptr || misfit(report) < misfit(checked.report)) {
        chosen = &kit;
        checked.report = std::move(report);
      }
    }
  }

  checked.report.add_notes(fmt::format("Checked as a roster for {}.", chosen->title()));
  for (const wire::DraftSide& side : checked.report.draft().sides()) {
    for (const wire::DraftPiece& piece : side.pieces()) {
      checked.report.add_notes(fmt::format("{}, team {}: {}, {}{}", side.name(), piece.team(), piece.name(),
                                           piece.kind(),
                                           piece.cards() == 0 ? "" : ", " + counted(piece.cards(), "card")));
    }
  }
  if (checked.report.has_draft()) {
    count_pieces(checked);
  }
}

void check_map(std::string_view bytes, CheckedFile& checked) {
  try {
    const wire::ImportedMap map = scenarios::read_vtt_map(bytes).map;
    *checked.report.mutable_notes() = map.notes();
    checked.counts = {
        {"walls", map.walls()}, {"doors", map.doors()}, {"dropped", map.dropped()}, {"obstacles", map.obstacles()}};
  } catch (const Refusal& refusal) {
    checked.report.add_problems()->set_text(refusal.what());
  }
}

// As a compiler writes it, so that an editor can go to the place.
std::string problem_lines(const std::string& name, const wire::Problem& problem) {
  const std::string place =
      problem.line() == 0 ? "" : fmt::format(":{}:{}", problem.line(), std::max(problem.column(), 1U));
  return printable(fmt::format("{}{}: {}{}", name, place, problem.warning() ? "warning: " : "", problem.text())) +
         (problem.mend().empty() ? "\n" : "\n  " + printable(problem.mend()) + "\n");
}

google::protobuf::Struct json_of_check(const CheckedFile& checked) {
  google::protobuf::Struct json;
  auto& fields = *json.mutable_fields();
  fields["kind"].set_string_value(checked.kind);
  fields["ok"].set_bool_value(errors_in(checked.report) == 0);
  if (checked.report.has_draft()) {
    fields["system"].set_string_value(checked.report.draft().system());
  }
  for (const auto& [name, count] : checked.counts) {
    fields[name].set_number_value(static_cast<double>(count));
  }

  google::protobuf::ListValue& notes = *fields["notes"].mutable_list_value();
  for (const std::string& note : checked.report.notes()) {
    notes.add_values()->set_string_value(printable(note));
  }

  google::protobuf::ListValue& problems = *fields["problems"].mutable_list_value();
  for (const wire::Problem& problem : checked.report.problems()) {
    auto& each = *problems.add_values()->mutable_struct_value()->mutable_fields();
    each["line"].set_number_value(problem.line());
    each["column"].set_number_value(problem.column());
    each["warning"].set_bool_value(problem.warning());
    each["text"].set_string_value(printable(problem.text()));
    each["mend"].set_string_value(printable(problem.mend()));
  }
  return json;
}

}  // namespace

void check_file(const CheckOptions& options) {
  const std::string& name = options.file;
  const bool is_file = names_a_file(name);
  const std::string bytes = is_file
                                ? read_input(name, limits::map_bytes)
                                : scenarios::write_scenario_file(scenarios::draft_of(scenarios::find_shipped(name)));

  CheckedFile checked{.kind = kind_of_file(name, bytes)};
  require(options.system.empty() || checked.kind == "roster", "--system is for a roster, and {} is a {}.",
          printable(name), checked.kind);
  if (checked.kind == "scenario") {
    check_scenario(name, bytes, checked);
  } else if (checked.kind == "roster") {
    check_roster(options.system, bytes, checked);
  } else {
    check_map(bytes, checked);
  }

  if (options.json) {
    print_json(json_of_check(checked));
  } else {
    for (const std::string& note : checked.report.notes()) {
      fmt::print("{}\n", printable(note));
    }
    fmt::print("{}", checked.report.problems().empty() ? "No problems.\n" : "");
  }

  std::fflush(stdout);
  for (const wire::Problem& problem : checked.report.problems()) {
    fmt::print(stderr, "{}", problem_lines(name, problem));
  }
  require(errors_in(checked.report) == 0, "{} has {}.", printable(name), counted(errors_in(checked.report), "error"));
}

state::Scenario scenario_named(const std::string& name) {
  if (!names_a_file(name)) {
    return scenarios::find_shipped(name);
  }

  std::error_code cause;
  if (name != "-" && !std::filesystem::exists(std::filesystem::status(name, cause))) {
    refuse("{}: It cannot be read: {}.", printable(name), cause.message());
  }

  const wire::DraftReport report = scenarios::read_scenario_file(read_input(name, limits::scenario_bytes));
  std::string errors;
  for (const wire::Problem& problem : report.problems()) {
    errors += problem.warning() ? "" : problem_lines(name, problem);
  }
  require(errors.empty(), "{}{} has {}.", errors, printable(name), counted(errors_in(report), "error"));
  return scenarios::scenario_of(printable(std::filesystem::path(name).stem().string()), report.draft());
}

}  // namespace sandtable::cli
