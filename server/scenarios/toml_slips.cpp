#include "scenarios/toml_slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/text.hpp"
#include "scenarios/toml_text.hpp"

namespace sandtable::scenarios {
namespace {

constexpr std::size_t nowhere_in_line = std::string::npos;
constexpr std::string_view decimal_digits = "0123456789";

bool has_one_of(std::string_view line, std::size_t at, std::string_view letters) {
  return at < line.size() && letters.find(line[at]) != nowhere_in_line;
}

// What a word processor puts in place of a plain character.
struct LookAlike {
  std::vector<std::string_view> typed;
  char meant;
  std::string_view text;
  std::string_view mend;
};

std::string with_plain_characters(std::string_view line, const LookAlike& kind) {
  std::string plain;
  while (!line.empty()) {
    const auto typed = std::ranges::find_if(kind.typed, [&](std::string_view each) { return line.starts_with(each); });
    plain += typed == kind.typed.end() ? line.front() : kind.meant;
    line.remove_prefix(typed == kind.typed.end() ? 1 : typed->size());
  }
  return plain;
}

std::optional<Slip> look_alike_in(const std::string& line, std::size_t fault) {
  static const std::vector<LookAlike> kinds{
      {{"“", "”", "„"}, '"', "These quotes are a word processor's.", "Use straight quotes, not curly ones."},
      {{"‘", "’"}, '\'', "These quotes are a word processor's.", "Use straight quotes, not curly ones."},
      {{"\u00A0"}, ' ', "That is a no-break space.", "Type the spaces in this line again."},
      {{"–", "—", "−"}, '-', "That is a dash.", "Write a minus sign with the hyphen key."},
  };

  for (const LookAlike& kind : kinds) {
    // Text that is closed with a curly quote runs on to the end of its line.
    const bool ran_on = kind.meant == '"' && fault + 1 >= line.size() && std::ranges::count(line, '"') % 2 == 1;
    for (const std::string_view typed : kind.typed) {
      if (const std::size_t start = line.find(typed, ran_on ? 0 : fault);
          start == fault || (ran_on && start != nowhere_in_line)) {
        return Slip{std::string(kind.text), std::string(kind.mend), start, with_plain_characters(line, kind)};
      }
    }
  }
  return std::nullopt;
}

// The line with its strings blotted out and its comment cut off, so that what punctuation is left is TOML's.
std::string skeleton_of(std::string_view line) {
  std::string skeleton;
  while (!line.empty() && line.front() != '#') {
    const bool follows_a_word = !skeleton.empty() && !has_one_of(skeleton, skeleton.size() - 1, " \t=,.[{");
    const bool is_string = has_one_of(line, 0, "\"'") && !follows_a_word;
    const std::size_t length = is_string ? toml_string_length(line) : 1;

    skeleton.append(length, is_string ? '"' : line.front());
    line.remove_prefix(length);
  }
  return skeleton;
}

// A value that is neither in quotes nor a number: Mill Lane, True or 24in.
std::optional<Slip> bare_value_in(const std::string& line, std::size_t fault) {
  const std::string skeleton = skeleton_of(line);
  const std::size_t equals = skeleton.find('=');
  const std::size_t first_bracket = skeleton.find_first_of("[{");
  if (equals >= fault || fault > skeleton.size()) {
    return std::nullopt;
  }

  const bool is_in_list = first_bracket < fault;
  const std::size_t opener = is_in_list ? skeleton.find_last_of("=[,{", fault - 1) : equals;
  const std::size_t start = skeleton.find_first_not_of(" \t", opener + 1);
  const std::size_t closer = is_in_list ? skeleton.find_first_of("=,]}", opener + 1) : nowhere_in_line;
  if (start >= closer || has_one_of(skeleton, start, "\"[{") || has_one_of(skeleton, closer, "=")) {
    return std::nullopt;
  }

  const std::size_t end = skeleton.find_last_not_of(" \t\r", closer == nowhere_in_line ? closer : closer - 1) + 1;
  const std::string value = line.substr(start, std::max(start, end) - start);
  const auto with = [&](const std::string& other) { return std::string(line).replace(start, value.size(), other); };

  const std::size_t digits = std::min(value.find_first_not_of("-.0123456789"), value.size());
  const std::string unit = lower_case(value.substr(std::min(value.find_first_not_of(' ', digits), value.size())));
  if (digits > 0 && (unit == "\"" || unit == "in" || unit == "inch" || unit == "inches")) {
    return Slip{"A length is always in inches.", "Write the number alone.", start, with(value.substr(0, digits))};
  }
  if (value.find_first_not_of("-+.,0123456789 ") == nowhere_in_line) {
    return Slip{fmt::format("{} is not a number.", in_quotes(value)), "Write it like 12, 0.5 or -2.25.", start};
  }
  if (const std::string word = lower_case(value); word != value && (word == "true" || word == "false")) {
    return Slip{fmt::format("{} has a capital letter.", value), fmt::format("Write {}.", word), start, with(word)};
  }
  return Slip{fmt::format("{} is not in quotes.", in_quotes(value)), "Put the text in quotes.", start,
              with(toml_string(value))};
}

std::optional<Slip> comma_slip_in(const std::string& line, std::size_t fault, std::string_view complaint) {
  if (has_one_of(line, fault, ",") && has_one_of(line, fault + 1, decimal_digits) && fault > 0 &&
      has_one_of(line, fault - 1, decimal_digits)) {
    return Slip{"That is a decimal comma.", "Write a decimal with a point, such as 1.5.", fault,
                std::string(line).replace(fault, 1, ".")};
  }
  if (complaint.find("expected comma or closing") == nowhere_in_line) {
    return std::nullopt;
  }

  const bool starts_item =
      has_one_of(line, fault, "{\"") || (has_one_of(line, fault, "[") && has_one_of(line, fault + 1, "-0123456789"));
  if (starts_item && complaint.find("array") != nowhere_in_line) {
    return Slip{"A comma is missing before this.", "Put one after each item of a list.", fault,
                std::string(line).insert(fault, ",")};
  }
  return Slip{"A comma or a closing bracket is missing before this.", "Look at the end of what comes just before.",
              fault};
}

// For the rest there is the parser's own account, and advice by what it was doing.
Slip slip_as_reported(const std::string& line, std::size_t fault, std::string_view complaint) {
  const auto says = [&](std::string_view words) { return complaint.find(words) != nowhere_in_line; };

  if (says("redefine")) {
    return {"This is given twice.", "Take one of them out. A heading that repeats needs double brackets: [[side]].",
            std::min(line.find_first_not_of(" \t"), fault)};
  }
  if (says("escape sequence") || says("unicode scalar")) {
    return {"A backslash in text has a meaning of its own.", "Write it twice, or put the text in single quotes.",
            fault};
  }
  if (says("parsing string") || says("literal string")) {
    return {"This text does not end properly.",
            "Close it with a quote. Text of several lines goes between three quotes: \"\"\".", fault};
  }
  if (says("inline table")) {
    return {"What is in these braces cannot be read.",
            "Keep it on one line, with commas between its keys but none after the last.", fault};
  }

  const std::size_t cause = complaint.find(": ");
  return {fmt::format("This cannot be read: {}.", complaint.substr(cause == nowhere_in_line ? 0 : cause + 2)),
          says("header")  ? "Write a heading like [table] or [[side]]."
          : says("array") ? "Check the brackets and commas of the list."
                          : "Write a line like name = \"Blue\", and start a remark with #.",
          fault};
}

}  // namespace

Slip slip_in(const std::string& line, std::size_t fault, std::string_view complaint) {
  std::optional<Slip> slip = look_alike_in(line, fault);
  slip = slip ? slip : comma_slip_in(line, fault, complaint);

  // The parser may take the start of a word for a number or a flag, and then miss a comma.
  if ((!slip || !slip->mended) && complaint.find("redefine") == nowhere_in_line) {
    const std::optional<Slip> bare = bare_value_in(line, fault);
    slip = bare && (bare->mended || !slip) ? bare : slip;
  }
  return slip ? *slip : slip_as_reported(line, fault, complaint);
}

bool can_be_left_out(std::string_view line) {
  const std::string skeleton = skeleton_of(line);
  const auto is_paired = [&](char open, char close) {
    return std::ranges::count(skeleton, open) == std::ranges::count(skeleton, close);
  };
  return skeleton.find('=') != nowhere_in_line && is_paired('[', ']') && is_paired('{', '}') &&
         line.find("\"\"\"") == nowhere_in_line && line.find("'''") == nowhere_in_line;
}

std::size_t toml_string_length(std::string_view text) {
  const char quote = text.front();
  const std::string fence(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);

  std::size_t end = fence.size();
  while (end < text.size() && !text.substr(end).starts_with(fence)) {
    end += quote == '"' && text[end] == '\\' ? 2 : 1;
  }

  // A long string may end with quotes of its own, just inside the fence.
  end = fence.size() > 1 ? text.find_first_not_of(quote, end) : end + 1;
  return std::min(end, text.size());
}

}  // namespace sandtable::scenarios
