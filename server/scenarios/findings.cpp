#include "scenarios/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "rules/terrain/geometry.hpp"

namespace sandtable::scenarios {
namespace {

void add_finding(std::vector<Finding>& list, const Where& where, std::string_view text, std::string_view mend,
                 bool is_warning) {
  // One more than is listed shows that there are more.
  if (list.size() > limits::problems_listed) {
    return;
  }

  wire::Problem problem;
  problem.set_warning(is_warning);
  problem.set_text(printable(text));
  problem.set_mend(printable(mend));
  problem.mutable_subject()->set_kind(where.kind);
  problem.mutable_subject()->set_index(where.index);
  if (where.side) {
    problem.mutable_subject()->set_side(*where.side);
  }
  if (where.at) {
    *problem.mutable_at() = to_wire(*where.at);
  }
  list.push_back({where, std::move(problem)});
}

}  // namespace

Where Where::marked_at(const wire::Point& point) const {
  return {kind, index, side, key, is_near_the_table(point) ? std::optional(from_wire(point)) : std::nullopt};
}

void Findings::error(const Where& where, std::string_view text, std::string_view mend) {
  add_finding(errors_, where, text, mend, false);
}

void Findings::warn(const Where& where, std::string_view text, std::string_view mend) {
  add_finding(warnings_, where, text, mend, true);
}

void Findings::check_characters(const Where& where, std::string_view what, const std::string& text, std::size_t most,
                                bool has_lines) {
  const std::optional<std::u32string> characters = decode_utf8(text);
  const auto is_barred = [&](char32_t character) { return is_control(character) && !(has_lines && character == '\n'); };

  if (!characters || std::ranges::any_of(*characters, is_barred)) {
    error(where, fmt::format("{} cannot hold {}a control character.", what, has_lines ? "" : "a line break or "),
          "Type it again.");
  } else if (characters->size() > most) {
    error(where, fmt::format("{} has {} characters, and can have {} at most.", what, characters->size(), most),
          "Shorten it.");
  }
}

void Findings::check_line(const Where& where, std::string_view what, const std::string& text,
                          std::size_t most_characters) {
  check_characters(where, what, text, most_characters, false);
}

void Findings::check_name(const Where& where, std::string_view what, const std::string& name) {
  if (name.empty()) {
    error(where.with_key("name"), fmt::format("{} has no name.", what), "Give it one.");
  }
  check_line(where.with_key("name"), "A name", name, limits::name_characters);
}

void Findings::check_paragraphs(const Where& where, std::string_view what, const std::string& text) {
  check_characters(where, what, text, limits::briefing_characters, true);
}

void Findings::check_number(const Where& where, std::string_view what, std::int64_t number, int least, int most) {
  if (number < least || number > most) {
    error(where, fmt::format("{} is out of range.", what), fmt::format("Give a number from {} to {}.", least, most));
  }
}

void Findings::check_length(const Where& where, std::string_view what, Length length, Length least, Length most) {
  if (length < least || length > most) {
    error(where, fmt::format("{} is {}.", what, length == 0 ? "missing" : "out of range"),
          fmt::format("Give from {} to {} inches.", inches_text(least), inches_text(most)));
  }
}

bool Findings::check_word(const Where& where, std::string_view what, const std::string& word,
                          const std::vector<std::string>& words) {
  if (std::ranges::find(words, word) != words.end()) {
    return true;
  }

  if (word.empty()) {
    error(where, fmt::format("{} is missing.", what), fmt::format("Choose {}.", listed(words, "or")));
  } else if (errors_.size() <= limits::problems_listed) {
    error(where, fmt::format("{} cannot be {}.", what, in_quotes(word)), suggestion(word, words));
  }
  return false;
}

bool Findings::has_error_in(wire::SubjectKind kind) const {
  return std::ranges::any_of(errors_, [&](const Finding& finding) { return finding.where.kind == kind; });
}

std::vector<Finding> Findings::all() const {
  std::vector<Finding> both = errors_;
  both.insert(both.end(), warnings_.begin(), warnings_.end());
  return both;
}

bool is_near_the_table(const wire::Point& point) {
  return terrain::brought_in_range(from_wire(point)) == from_wire(point);
}

std::string problem_text(const wire::Problem& problem) {
  const std::string place =
      problem.line() == 0 ? "" : fmt::format("Line {}, column {}: ", problem.line(), problem.column());
  return place + problem.text() + (problem.mend().empty() ? "" : " ") + problem.mend();
}

}  // namespace sandtable::scenarios
