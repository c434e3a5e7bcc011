#include "scenarios/toml_text.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/toml_slips.hpp"

namespace sandtable::scenarios {
namespace {

toml::source_position position_of(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return {static_cast<toml::source_index>(std::ranges::count(before, '\n') + 1),
          static_cast<toml::source_index>(std::ranges::count_if(line, starts_a_character) + 1)};
}

// toml++ recurses once for each part of a dotted key, without limit, and a long enough key overflows the stack.
// A key is the same in a header, before "=" and in an inline table: dots outside quotes, with none of these between.
std::optional<std::size_t> start_of_long_key(std::string_view text) {
  constexpr std::string_view ends_of_key = "=,\n[]{}";

  int dots = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at++];
    if (letter == '"' || letter == '\'') {
      at += toml_string_length(text.substr(at - 1)) - 1;
    } else if (letter == '#') {
      at = std::min(text.find('\n', at), text.size());
    } else if (letter == '.' && ++dots >= limits::scenario_key_parts) {
      return start;
    } else if (ends_of_key.find(letter) != std::string_view::npos) {
      dots = 0;
      start = at;
    }
  }
  return std::nullopt;
}

struct LineAtFault {
  std::size_t start = 0;
  std::string text;

  // In the line's bytes.
  std::size_t fault = 0;
};

LineAtFault line_at_fault(const std::string& text, toml::source_position place) {
  LineAtFault line;
  for (toml::source_index number = 1; number < place.line && line.start < text.size(); ++number) {
    line.start = std::min(text.find('\n', line.start), text.size() - 1) + 1;
  }
  line.text = text.substr(line.start, text.find('\n', line.start) - line.start);

  for (toml::source_index column = 1; column < place.column && line.fault < line.text.size();) {
    ++line.fault;
    column += starts_a_character(line.text[line.fault]) ? 1 : 0;
  }
  return line;
}

ColumnShift shift_by_mend(toml::source_index line, std::string_view typed, std::string_view mended) {
  const auto columns_in = [](std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, starts_a_character));
  };

  const auto last_change = std::mismatch(mended.rbegin(), mended.rend(), typed.rbegin(), typed.rend()).first;
  const int before_rest = columns_in(mended.substr(0, mended.rend() - last_change));
  return {{line, static_cast<toml::source_index>(before_rest + 1)}, columns_in(mended) - columns_in(typed)};
}

}  // namespace

wire::Problem ParsedToml::as_typed(wire::Problem problem) const {
  for (auto shift = shifts.rbegin(); shift != shifts.rend(); ++shift) {
    if (problem.line() == shift->rest.line && problem.column() >= shift->rest.column) {
      problem.set_column(static_cast<int>(problem.column()) - shift->columns);
    }
  }
  return problem;
}

void require_scenario_size(std::size_t bytes) {
  require(bytes <= limits::scenario_bytes, "The file is larger than the limit of {} MB.", limits::scenario_bytes >> 20);
}

// toml++ stops at the first mistake. To find the rest, that line is mended or left out and the text is parsed again.
ParsedToml parse_toml(std::string_view text) {
  require_scenario_size(text.size());
  require(decode_utf8(text).has_value(), "The file is not UTF-8 text. Save it again with the encoding UTF-8.");

  ParsedToml parsed;
  std::string mended(text);
  const auto add_mistake = [&](std::size_t offset, std::string_view complaint, std::string_view mend) {
    parsed.mistakes.push_back(parsed.as_typed(problem_at(position_of(mended, offset), complaint, mend)));
  };

  bool is_whole = true;
  const std::size_t tries = std::min(limits::reparsed_bytes / (text.size() + 1), 4 * limits::problems_listed);
  for (std::size_t tried = 0; tried < tries && parsed.mistakes.size() <= limits::problems_listed; ++tried) {
    if (const std::optional<std::size_t> key = start_of_long_key(mended)) {
      const std::string complaint = fmt::format("A key can have {} parts at most.", limits::scenario_key_parts);
      add_mistake(*key, complaint, "If this is text, put it in quotes.");
      break;
    }

    try {
      toml::table document = toml::parse(mended);
      if (is_whole) {
        parsed.document = std::move(document);
      }
      break;
    } catch (const toml::parse_error& error) {
      const LineAtFault line = line_at_fault(mended, error.source().begin);
      const Slip slip = slip_in(line.text, line.fault, error.description());

      // A line that is at fault again may only have been mended wrongly.
      const bool is_same_line = !parsed.mistakes.empty() && parsed.mistakes.back().line() == error.source().begin.line;
      if (!is_same_line || (slip.mended && slip.text != parsed.mistakes.back().text())) {
        add_mistake(line.start + slip.start, slip.text, slip.mend);
      }

      if (!slip.mended && !can_be_left_out(line.text)) {
        break;
      }
      if (slip.mended) {
        parsed.shifts.push_back(shift_by_mend(error.source().begin.line, line.text, *slip.mended));
      }
      is_whole = is_whole && slip.mended.has_value();
      mended.replace(line.start, line.text.size(), slip.mended.value_or(""));
    }
  }
  return parsed;
}

wire::Problem problem_at(toml::source_position place, std::string_view text, std::string_view mend) {
  wire::Problem problem;
  problem.set_text(printable(text));
  problem.set_mend(printable(mend));
  problem.set_line(std::max(place.line, 1U));
  problem.set_column(std::max(place.column, 1U));
  return problem;
}

std::string toml_string(std::string_view text) {
  const std::string sound = decode_utf8(text) ? std::string(text) : printable(text);

  std::string written = "\"";
  for (const char letter : sound) {
    if (letter == '"' || letter == '\\') {
      written += {'\\', letter};
    } else if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7F') {
      written += fmt::format("\\u{:04X}", static_cast<int>(letter));
    } else {
      written += letter;
    }
  }
  return written + '"';
}

}  // namespace sandtable::scenarios
