#include "scenarios/scenario_file.hpp"

#include "common/encoding.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/read_draft.hpp"
#include "scenarios/read_scenario.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

struct ReadText {
  // Set if nothing in the text was lost in reading it.
  std::optional<wire::Draft> draft;
  std::vector<wire::Problem> problems;
  std::string picture;
};

void add_placed_findings(const DraftInFile& read, const Findings& found, std::vector<wire::Problem>& problems) {
  for (auto& [where, problem] : found.all()) {
    const std::optional<toml::source_position> place = where.kind == wire::SUBJECT_KIND_SETTING
                                                           ? read.places_of_settings.at(where.index)
                                                           : read.reading.place_of(where);
    if (place) {
      problem.set_line(std::max(place->line, 1U));
      problem.set_column(std::max(place->column, 1U));
      problems.push_back(std::move(problem));
    }
  }
}

// Whether it is worth reading key by key.
bool is_a_scenario(const toml::table& document, std::vector<wire::Problem>& problems) {
  Reading reading;
  check_format(reading, document, "scenario", scenario_format);
  if (reading.mistakes().empty() && !document.contains("title") && !document.contains("table") &&
      !document.contains("side")) {
    reading.report({1, 1},
                   document.empty()             ? "The file is empty."
                   : document.contains("rules") ? "This file is a set of house rules, not a scenario."
                                                : "This file is not a scenario.",
                   "A scenario has a title, a [table] and two of [[side]].");
  }

  problems.insert(problems.end(), reading.mistakes().begin(), reading.mistakes().end());
  return reading.mistakes().empty();
}

ReadText read_document(const toml::table& document, Scrutiny scrutiny) {
  ReadText result;
  if (!is_a_scenario(document, result.problems)) {
    return result;
  }

  DraftInFile read = read_draft(document);
  wire::Draft draft = tidied(std::move(read.draft));
  result.problems = read.reading.mistakes();
  result.picture = draft.table().backdrop().file_name();
  const bool is_understood = result.problems.empty() && fits_the_editor(draft);

  add_placed_findings(read, findings_in(draft, scrutiny), result.problems);
  if (is_understood) {
    result.draft = std::move(draft);
  }
  return result;
}

ReadText read_text(std::string_view text, Scrutiny scrutiny) {
  const ParsedToml parsed = parse_toml(text);
  ReadText result = parsed.document ? read_document(*parsed.document, scrutiny) : ReadText();
  for (wire::Problem& problem : result.problems) {
    problem = parsed.as_typed(std::move(problem));
  }

  if (!parsed.mistakes.empty()) {
    result.draft.reset();
    result.problems.insert(result.problems.begin(), parsed.mistakes.begin(), parsed.mistakes.end());
  }
  sort_by_place(result.problems);
  return result;
}

void add_notes_on(const wire::Draft& draft, wire::DraftReport& report) {
  const wire::SystemKit& kit = kit_of(draft.system());
  const wire::Table& table = draft.table();

  std::vector<std::string> forces;
  for (const wire::DraftSide& side : draft.sides()) {
    const int pieces = kit.layout() == wire::LAYOUT_AREAS ? static_cast<int>(side.divisions()) : side.pieces_size();
    forces.push_back(
        fmt::format("{} has {}", fit_to_show(side.name(), "A side"), counted(pieces, kit.piece(), kit.pieces())));
  }

  report.add_notes(fmt::format("Read {}, for {}. {}.", in_quotes(draft.title()), kit.title(), listed(forces)));
  report.add_notes(
      fmt::format("The table is {} by {} inches, with {} and {}.", inches_text(table.width()),
                  inches_text(table.depth()), counted(table.features_size(), "piece of terrain", "pieces of terrain"),
                  kit.layout() == wire::LAYOUT_FREE_TABLE
                      ? counted(table.objectives_size(), "objective")
                      : counted(table.areas_size(), kit.layout() == wire::LAYOUT_AREAS ? "area" : "region")));
  if (table.has_backdrop()) {
    report.add_notes(fmt::format("Its picture is the file {}.", in_quotes(table.backdrop().file_name())));
  }
}

}  // namespace

state::Scenario read_scenario(std::string_view name, std::string_view toml_text) {
  const ReadText read = read_text(toml_text, Scrutiny::form);
  if (!read.problems.empty() && !read.problems.front().warning()) {
    throw Refusal(problem_text(read.problems.front()));
  }
  return unchecked_scenario_of(name, read.draft.value());
}

wire::DraftReport read_scenario_file(std::string_view bytes) {
  ReadText read;
  try {
    require_scenario_size(bytes.size());
    read = read_text(text_of_file(bytes), Scrutiny::whole);
  } catch (const Refusal& refusal) {
    read.problems.push_back(problem_at({1, 1}, refusal.what(), ""));
  }

  wire::DraftReport report;
  if (read.draft) {
    add_notes_on(*read.draft, report);
    *report.mutable_draft() = std::move(*read.draft);
  }
  if (read.problems.size() > limits::problems_listed) {
    read.problems.resize(limits::problems_listed);
    report.add_notes(fmt::format("Only the first {} problems are listed.", limits::problems_listed));
  }
  report.mutable_problems()->Add(read.problems.begin(), read.problems.end());
  return report;
}

std::string picture_named_in(std::string_view bytes) {
  try {
    require_scenario_size(bytes.size());
    return read_text(text_of_file(bytes), Scrutiny::form).picture;
  } catch (const Refusal&) {
    return {};
  }
}

wire::Problem problem_with_picture(std::string_view bytes, std::string_view text, std::string_view mend) {
  const ParsedToml parsed = parse_toml(text_of_file(bytes));
  const toml::node* name = parsed.document ? (*parsed.document)["table"]["picture"].node() : nullptr;
  return parsed.as_typed(problem_at(name == nullptr ? toml::source_position{1, 1} : name->source().begin, text, mend));
}

}  // namespace sandtable::scenarios
