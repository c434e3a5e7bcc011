#include <fmt/format.h>

#include <algorithm>

#include "drawing/html.hpp"
#include "drawing/shapes.hpp"
#include "drawing/table_picture.hpp"
#include "lab/charts.hpp"
#include "lab/figures.hpp"
#include "lab/wording.hpp"
#include "lab/writers.hpp"

namespace sandtable::lab {
namespace {

using drawing::escaped;

constexpr std::string_view page_style = R"(
.verdict { margin: 0 0 16px; padding: 12px 16px; border-radius: 8px; background: #f0c25e; font-size: 20px; }
.key { width: 18px; height: 18px; vertical-align: -3px; }
summary { margin-bottom: 16px; cursor: pointer; font: bold 24px Georgia, 'Times New Roman', serif; }
)";

// After only a few games, a single man should not loom large.
constexpr Count fewest_for_full_blot = 12;

constexpr std::string_view neutral_colour = "#9a927a";
constexpr std::string_view brass_colour = "#c9962c";

std::string paragraphs(const std::vector<std::string>& lines) {
  std::string html;
  for (const std::string& line : lines) {
    html += fmt::format("<p>{}</p>\n", escaped(line));
  }
  return html;
}

// The note is markup.
std::string figure(std::string_view title, std::string_view svg, std::string_view note) {
  return fmt::format("<figure><h3>{}</h3>\n{}<figcaption>{}</figcaption></figure>\n", escaped(title), svg, note);
}

std::string side_by_side(std::string_view figures) {
  return fmt::format("<div class=\"columns\">\n{}</div>\n", figures);
}

std::string key_to_sides(const Study& study) {
  std::string html;
  for (const rules::Side side : rules::both_sides) {
    html += fmt::format(R"(<svg class="key" viewBox="0 0 18 18" aria-hidden="true">{}</svg> {}. )",
                        drawing::side_shape(side, 9, 9, 7), escaped(study.side_name(side)));
  }
  return html;
}

Bar share_bar(const std::string& label, std::string_view colour, const wire::Share& share) {
  return {label, colour, share.share(), share_text(share), std::pair(share.least(), share.most())};
}

std::string wins_figure(const Study& study, const Tally& tally) {
  std::vector<Bar> bars;
  for (const rules::Side side : rules::both_sides) {
    const wire::Share wins = share_of(tally.sides[side].wins, tally.games);
    bars.push_back(share_bar(study.side_name(side), drawing::side_colour(side), wins));
  }
  bars.push_back(share_bar("Drawn", neutral_colour, share_of(tally.draws, tally.games)));
  return figure("Who wins", bar_chart(bars, 1, "Each side's share of the games"),
                "Of the bots' games. The black line is the 95% interval.");
}

std::string length_figure(const Tally& tally) {
  const int longest = tally.games_by_turns.empty() ? 0 : tally.games_by_turns.rbegin()->first;
  std::vector<Bar> columns;
  for (int turns = 1; turns <= longest; ++turns) {
    const double share = ratio(tally.games_by_turns.contains(turns) ? tally.games_by_turns.at(turns) : 0, tally.games);
    columns.push_back({std::to_string(turns), brass_colour, share, fmt::format("{:.0f}%", 100 * share)});
  }
  return figure("How long it lasts", column_chart(columns, "Games by their number of turns"),
                "The turn in which the bots' games ended.");
}

std::string damage_figure(const wire::LabReport& report) {
  std::vector<Bar> bars;
  for (const wire::LabWeapon& weapon : report.weapons()) {
    bars.push_back(
        {weapon.name(), brass_colour, weapon.damage(), fmt::format("{:.1f} {}", weapon.damage(), report.unit())});
  }
  const double most = bars.empty() ? 0 : bars.front().value;
  return figure("What does the damage", bar_chart(bars, most, "Damage by weapon"),
                "In one of the bots' games, on average.");
}

struct Blot {
  Square square;
  rules::Side side = 0;
  Count fallen = 0;
};

// The largest first, so that none is hidden.
std::vector<Blot> blots_of(const Tally& tally) {
  std::vector<Blot> blots;
  for (const auto& [square, fallen] : tally.fallen) {
    for (const rules::Side side : rules::both_sides) {
      if (fallen[side] > 0) {
        blots.push_back({square, side, fallen[side]});
      }
    }
  }
  std::ranges::stable_sort(blots, std::greater(), &Blot::fallen);
  return blots;
}

std::string map_figure(const Study& study, const Tally& tally) {
  const std::vector<Blot> blots = blots_of(tally);
  const Count most = blots.empty() ? 0 : blots.front().fallen;

  drawing::TablePicture picture(study.scenario.table());
  picture.add_zones();
  for (const Blot& blot : blots) {
    // The sides lie in opposite corners of their square.
    const Length into = blot.side == 0 ? inch / 4 : 3 * inch / 4;
    picture.add_blot({blot.square.first * inch + into, blot.square.second * inch + into}, blot.side,
                     ratio(blot.fallen, std::max(most, fewest_for_full_blot)),
                     fmt::format("{}: {}", study.side_name(blot.side), blot.fallen));
  }

  const std::string scale =
      fmt::format("The largest mark stands for {} lost in the bots' {} games.", most, tally.games);
  return figure("Where they fell", picture.svg("The table, marked where each side's men fell"),
                blots.empty() ? "Nobody fell." : key_to_sides(study) + scale);
}

std::string variant_html(const Study& study, const Tally& tally) {
  const wire::LabReport report = report_of(study, tally);
  std::string html;
  if (study.is_even()) {
    html += fmt::format("<p class=\"verdict\"><b>{}</b></p>\n", escaped(report.verdict()));
  }
  if (study.both_sides) {
    html += drawing::html_table(bot_rows(study, tally));
  }

  html += side_by_side(wins_figure(study, tally) + length_figure(tally));
  html += drawing::html_table(side_rows(study, tally));
  html += map_figure(study, tally);
  html += side_by_side(damage_figure(report) + drawing::html_table(game_rows(study, tally)));
  return html + drawing::html_table(weapon_rows(study, tally));
}

// It is drawn with no interval.
wire::Share loss_share(const wire::LabSide& side) {
  wire::Share share;
  share.set_share(side.percent_lost() / 100);
  share.set_least(share.share());
  share.set_most(share.share());
  return share;
}

std::string comparison_html(const Study& study, const Findings& findings) {
  std::vector<Reading> wins;
  std::vector<Reading> losses;
  for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
    const wire::LabReport report = report_of(study, findings.tallies.at(variant));
    const std::string& label = study.variants[variant].label;
    wins.push_back({label, {report.sides(0).wins(), report.sides(1).wins()}});
    losses.push_back({label, {loss_share(report.sides(0)), loss_share(report.sides(1))}});
  }

  const std::string key = key_to_sides(study);
  const std::string figures = figure("Who wins", trend_chart(wins, true, "Each side's wins under each set of rules"),
                                     key + "Bots' wins, with 95% intervals. The green band is from 35% to 65%.") +
                              figure("Losses", trend_chart(losses, false, "Each side's losses under each set of rules"),
                                     key + "Of the side's strength, in one of the bots' games on average.");
  std::string html = fmt::format("<section><h2>By {}</h2>\n{}{}</section>\n", escaped(study.varied),
                                 side_by_side(figures), drawing::html_table(comparison_rows(study, findings)));

  for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
    html += fmt::format("<section><details open><summary>{}</summary>\n{}</details></section>\n",
                        escaped(variant_title(study, variant)), variant_html(study, findings.tallies[variant]));
  }
  return html;
}

}  // namespace

std::string write_html(const Study& study, const Findings& findings) {
  const std::string title = study.scenario.title() + ": is it fair?";
  const std::string header = fmt::format("<header><h1>{}</h1>\n{}<p><b>{}</b></p></header>\n", escaped(title),
                                         paragraphs(describe_study(study, findings)), escaped(bots_caveat));

  std::string content = study.varied.empty()
                            ? fmt::format("<section>\n{}</section>\n", variant_html(study, findings.tallies.front()))
                            : comparison_html(study, findings);
  if (const std::vector<std::string> failures = describe_failures(study, findings); !failures.empty()) {
    content = fmt::format("<section>{}</section>\n{}", paragraphs(failures), content);
  }
  return drawing::html_page(title, page_style, fmt::format("{}<main>\n{}</main>\n", header, content));
}

}  // namespace sandtable::lab
