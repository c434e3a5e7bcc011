#include "client/terminal/draw/blank.hpp"

#include <fmt/format.h>

#include "common/answer_notation.hpp"
#include "common/length.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

std::string remark_on(const wire::Option& option, const Name& name) {
  if (!option.refusal().empty()) {
    return option.refusal();
  }

  std::string remark =
      option.badge().empty() && option.has_chance() ? fmt::format("{}%", option.chance()) : option.badge();
  if (option.answer().has_choice() && lower_case(option.label()) != lower_case(name.text)) {
    remark = option.label() + (remark.empty() ? "" : ", ") + remark;
  }
  return remark;
}

// Those that can be chosen come first.
Lines option_lines(const wire::Blank& blank) {
  const std::vector<Name> names = option_names(blank);

  std::vector<Lines> rows;
  for (const bool open : {true, false}) {
    const Style style = open ? Style::plain : Style::faint;
    for (int index = 0; index < blank.options_size(); ++index) {
      if (names[index].likely == open) {
        rows.push_back({Line(names[index].text, style), Line(remark_on(blank.options(index), names[index]), style)});
      }
    }
  }
  return aligned(rows);
}

std::string range_of(const wire::Blank& blank) {
  switch (blank.kind()) {
    case wire::BLANK_KIND_NUMBER:
      return fmt::format("A number from {} to {}{}.", blank.least(), blank.most(),
                         blank.step() > 1 ? fmt::format(", in steps of {}", blank.step()) : "");
    case wire::BLANK_KIND_POINT:
      return fmt::format("A point, written east,south, within {} in of {}.", inches_text(blank.radius()),
                         point_text(blank.centre()));
    case wire::BLANK_KIND_FACING:
      return "Degrees clockwise from north, or N, NE, E and so on.";
    default:
      return blank.options().empty() ? "There is nothing to choose." : "";
  }
}

}  // namespace

Lines draw_blank(const wire::Blank& blank) {
  Lines lines = {Line(blank.label(), Style::strong).add(blank.hint().empty() ? "" : ": " + blank.hint())};

  if (const std::string range = range_of(blank); !range.empty()) {
    lines.emplace_back("  " + range);
  }
  append(lines, option_lines(blank));
  if (blank.has_default_answer()) {
    lines.emplace_back(fmt::format("  Left out, it is {}.", answer_text(blank.default_answer(), blank)), Style::faint);
  }
  return lines;
}

}  // namespace sandtable::terminal
