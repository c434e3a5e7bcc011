#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "drawing/html.hpp"
#include "drawing/shapes.hpp"
#include "record/luck.hpp"
#include "record/report_parts.hpp"
#include "record/turning_points.hpp"

namespace sandtable::record {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// A row for each figure, and a column for each side.
template <typename Figure>
void add_side_row(Rows& rows, std::string label, const Figure& figure) {
  rows.push_back({std::move(label), figure(0), figure(1)});
}

std::string result_table(const Battle& battle) {
  const wire::Result& result = battle.story.latest.result();
  if (result.sides_size() != rules::both_sides.size()) {
    return "";
  }

  const std::string unit = capitalised(result.strength_unit());
  Rows rows{{"At the end", battle.side_name(0), battle.side_name(1)}};
  add_side_row(rows, capitalised(result.points_unit()),
               [&](int side) { return std::to_string(result.sides(side).points()); });
  add_side_row(rows, unit + " at the start",
               [&](int side) { return std::to_string(result.sides(side).strength_at_start()); });
  add_side_row(rows, unit + " lost", [&](int side) { return std::to_string(result.sides(side).strength_lost()); });
  add_side_row(rows, "Share lost", [&](int side) { return fmt::format("{}%", result.sides(side).percent_lost()); });
  return drawing::html_table(rows);
}

// Each side's losses as they mounted, turn by turn.
std::string losses_chart(const Battle& battle) {
  std::vector<Losses> totals{Losses{}};
  for (const StoryTurn& turn : battle.story.turns) {
    totals.push_back({totals.back()[0] + turn.losses[0], totals.back()[1] + turn.losses[1]});
  }
  const int most = std::ranges::max(totals.back());
  if (most <= 0) {
    return "";
  }

  const auto turns = static_cast<int>(battle.story.turns.size());
  const auto x_of = [&](int turn) { return 12 + 400.0 * turn / turns; };
  const auto y_of = [&](int lost) { return 170 - 155.0 * lost / most; };

  std::string svg = R"(<path d="M12 170h400" stroke="#9a927a"/>)";
  for (int turn = turns; turn > 0; turn -= (turns + 11) / 12) {
    svg += fmt::format(R"(<text x="{:.0f}" y="192" text-anchor="middle">{}</text>)", x_of(turn), turn);
  }

  for (const rules::Side side : rules::both_sides) {
    std::string points;
    std::string dots;
    for (int turn = 0; turn <= turns; ++turn) {
      points += fmt::format("{:.0f},{:.0f} ", x_of(turn), y_of(totals[turn][side]));
      dots += drawing::side_shape(side, x_of(turn), y_of(totals[turn][side]), 4);
    }

    // The greater total is written above its line and the lesser below, so that they never meet.
    const int total = totals.back()[side];
    const bool above = total == most && (side == 0 || totals.back()[0] != most);
    svg += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="3"/>{})"
                       R"(<text x="424" y="{:.0f}" font-weight="bold">{}</text>)",
                       points, drawing::side_colour(side), dots, y_of(total) + (above ? -1 : 12), total);
  }

  return fmt::format(R"(<figure><svg viewBox="0 0 470 200" role="img" aria-label="Losses by turn" font-size="14">{})"
                     "</svg><figcaption>{} lost to attacks by {} and {}, turn by turn.</figcaption></figure>\n",
                     svg, drawing::escaped(capitalised(battle.story.unit)), side_label(battle, 0),
                     side_label(battle, 1));
}

std::string the_fallen(const Battle& battle) {
  Rows rows{{"The fallen", "Side", "When", "Struck by", "With"}};
  for (const Clash& clash : battle.story.clashes) {
    for (const state::Blow& blow : clash.blows) {
      if (blow.killed()) {
        rows.push_back({battle.story.name_of(blow.target()), battle.side_name(blow.target_side()),
                        battle.story.turns[clash.turn].title, battle.story.name_of(blow.actor()), blow.weapon()});
      }
    }
  }
  return rows.size() > 1 ? drawing::html_table(rows) : "";
}

std::string stat_text(const wire::Stat& stat) {
  if (!stat.boxes().empty()) {
    return fmt::format("{} of {} crossed", stat.value(), stat.boxes_size());
  }
  const std::string value = stat.text().empty() ? std::to_string(stat.value()) : stat.text();
  return stat.note().empty() ? value : fmt::format("{} {}", value, stat.note());
}

int harm_done_by(const Story& story, rules::PieceId piece) {
  int harm = 0;
  for (const Clash& clash : story.clashes) {
    for (const state::Blow& blow : clash.blows) {
      harm += blow.actor() == piece && blow.unit() == story.unit && !fell_on_a_friend(blow) ? blow.loss() : 0;
    }
  }
  return harm;
}

std::vector<const wire::Sheet*> sheets_of(const wire::View& view, rules::Side side) {
  std::vector<const wire::Sheet*> sheets;
  for (const wire::Sheet& sheet : view.sheets()) {
    const auto piece = std::ranges::find(view.pieces(), sheet.piece(), &wire::Piece::id);
    if (piece != view.pieces().end() && piece->side() == side) {
      sheets.push_back(&sheet);
    }
  }
  return sheets;
}

// Stats that share a label, or have none, share a cell.
std::string cell_for(const wire::Sheet& sheet, const std::string& label) {
  std::vector<std::string> texts;
  for (const wire::Stat& stat : sheet.stats()) {
    if (stat.label() == label) {
      texts.push_back(stat_text(stat));
    }
  }
  return texts.empty() ? "–" : fmt::format("{}", fmt::join(texts, ", "));
}

std::string sheets_table(const Battle& battle, const std::vector<const wire::Sheet*>& sheets) {
  std::vector<std::string> labels;
  for (const wire::Sheet* sheet : sheets) {
    for (const wire::Stat& stat : sheet->stats()) {
      if (std::ranges::count(labels, stat.label()) == 0) {
        labels.push_back(stat.label());
      }
    }
  }

  const Story& story = battle.story;
  Rows rows{{"Name", "State"}};
  std::ranges::transform(labels, std::back_inserter(rows[0]), capitalised);
  rows[0].push_back(story.unit.empty() ? "Inflicted" : capitalised(story.unit) + " inflicted");

  for (const wire::Sheet* sheet : sheets) {
    std::vector<std::string> row{story.name_of(sheet->piece()), sheet->caption()};
    for (const std::string& label : labels) {
      row.push_back(cell_for(*sheet, label));
    }
    row.push_back(std::to_string(harm_done_by(story, sheet->piece())));
    rows.push_back(std::move(row));
  }
  return drawing::html_table(rows);
}

}  // namespace

std::string losses_part(const Battle& battle) {
  const std::string summary = result_table(battle) + losses_chart(battle);
  return summary.empty() ? "" : fmt::format("<div class=\"columns\">\n{}</div>\n{}", summary, the_fallen(battle));
}

std::string luck_part(const Battle& battle) {
  if (battle.story.clashes.empty()) {
    return "";
  }
  const wire::Luck luck = luck_of(battle.story.blows());

  std::string sides;
  for (const rules::Side side : rules::both_sides) {
    const wire::SideLuck& own = luck.sides(static_cast<int>(side));
    const Rows rows{{"In " + counted(static_cast<int>(own.attacks()), "attack"), "Scored", "The odds promised"},
                    {"Hits", std::to_string(own.hits()), fmt::format("{:.1f}", own.expected_hits())},
                    {capitalised(luck.unit()) + " inflicted", std::to_string(own.damage()),
                     fmt::format("{:.1f}", own.expected_damage())}};
    sides += fmt::format("<div class=\"turn\"><h3>{}</h3>\n{}{}</div>\n", side_label(battle, side),
                         own.attacks() > 0 ? drawing::html_table(rows) : "", paragraph(own.verdict()));
  }
  return fmt::format("<div class=\"columns\">\n{}</div>\n", sides);
}

std::string sheets_part(const Battle& battle) {
  std::string tables;
  for (const rules::Side side : rules::both_sides) {
    if (const auto sheets = sheets_of(battle.story.latest, side); !sheets.empty()) {
      tables += fmt::format("<h3>{}</h3>\n<div class=\"words\">{}</div>\n", side_label(battle, side),
                            sheets_table(battle, sheets));
    }
  }
  return tables;
}

}  // namespace sandtable::record
