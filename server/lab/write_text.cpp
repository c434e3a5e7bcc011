#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "lab/figures.hpp"
#include "lab/wording.hpp"
#include "lab/writers.hpp"

namespace sandtable::lab {
namespace {

std::size_t characters_in(const std::string& text) {
  return decode_utf8(printable(text)).value_or(U"").size();
}

std::string text_line(std::string_view text) {
  return printable(text.substr(0, text.find_last_not_of(' ') + 1)) + "\n";
}

// Names to the left and figures to the right, after a blank line. A table with only headings is left out.
std::string text_table(const Rows& rows) {
  if (rows.size() < 2) {
    return "";
  }

  std::vector<std::size_t> widths(rows.front().size());
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], characters_in(row[column]));
    }
  }

  std::string text = "\n";
  for (const std::vector<std::string>& row : rows) {
    std::string line = fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column) {
      line += fmt::format("   {:>{}}", row[column], widths[column]);
    }
    text += text_line(line);
  }
  return text;
}

std::string variant_text(const Study& study, const Tally& tally) {
  std::string text;
  if (study.is_even()) {
    text += "\n" + text_line(report_of(study, tally).verdict());
  }
  if (study.both_sides) {
    text += text_table(bot_rows(study, tally));
  }
  return text + text_table(side_rows(study, tally)) + text_table(game_rows(study, tally)) +
         text_table(weapon_rows(study, tally));
}

}  // namespace

std::string write_text(const Study& study, const Findings& findings) {
  std::string text = text_line(study.scenario.title());
  for (const std::string& line : describe_study(study, findings)) {
    text += text_line(line);
  }

  if (study.varied.empty()) {
    text += variant_text(study, findings.tallies.front());
  } else {
    for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
      text += "\n" + text_line(fmt::format("== {} ==", variant_title(study, variant)));
      text += variant_text(study, findings.tallies[variant]);
    }

    // Last, where it stays on the screen.
    text += "\n== Side by side, with 95% intervals ==\n" + text_table(comparison_rows(study, findings));
  }
  return text + "\n" + text_line(bots_caveat);
}

}  // namespace sandtable::lab
