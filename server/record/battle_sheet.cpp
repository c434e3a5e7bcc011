#include "record/battle_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/length.hpp"
#include "common/text.hpp"
#include "drawing/html.hpp"
#include "drawing/table_picture.hpp"
#include "record/report_parts.hpp"
#include "rules/core/campaign_rules.hpp"
#include "scenarios/editor_kit.hpp"

namespace sandtable::record {
namespace {

constexpr std::string_view sheet_style = R"(
h1 { margin: 4px 0; }
p, ul { margin: 0 0 8px; }
ul { padding-left: 20px; }
.scene { display: grid; grid-template-columns: 3fr 2fr; gap: 0 24px; }
.forces th, .forces td { text-align: left; }
.forces td:last-child { width: 25%; }
.box { display: inline-block; width: 1.3em; height: 1.3em; margin: 0 .4em; border: 2px solid; vertical-align: middle; }
.box.wide { width: 3.5em; }
.result p { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 24px; }
.result b { width: 6em; }
svg { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
@media screen and (max-width: 700px) { .scene { display: block; } }
@page { margin: 10mm; }
@media print {
  body, table, thead th, figcaption, .quiet { font-size: 9pt; line-height: 1.25; }
  h1 { font-size: 18pt; }
  h2, h3 { margin-bottom: 4px; font-size: 11pt; }
  header, main, section, figure, .rows { margin: 0; padding: 0 0 4px; }
  header { margin-bottom: 8px; }
  section { break-inside: avoid; }
  th, td { padding-block: 1px; }
  .columns { grid-template-columns: 1fr 1fr; }
  .rows { overflow: visible; }
}
)";

const std::string& side_on_sheet(const rules::BattleCall& call, rules::Side side_in_campaign) {
  return call.scenario.sides(static_cast<int>(call.other_name_of(side_in_campaign))).name();
}

// "Heavy tanks" and "SMG".
std::string kind_in_words(std::string kind) {
  std::ranges::replace(kind, '-', ' ');
  if (kind == "smg" || kind == "lmg") {
    return kind == "smg" ? "SMG" : "LMG";
  }
  return capitalised(kind);
}

std::string map_on_sheet(const rules::BattleCall& call) {
  const wire::Table& table = call.scenario.table();
  drawing::TablePicture picture(table);
  picture.add_zones();

  std::string caption = fmt::format("{} by {} inches.", inches_text(table.width()), inches_text(table.depth()));
  if (!table.zones().empty()) {
    caption += fmt::format(" {} sets up in the blue zone, and {} in the red.", call.scenario.sides(0).name(),
                           call.scenario.sides(1).name());
  }
  return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", picture.svg("The table"),
                     drawing::escaped(caption));
}

std::string objectives_on_sheet(const wire::Table& table) {
  std::vector<std::string> lines;
  for (const wire::Objective& objective : table.objectives()) {
    lines.push_back(fmt::format("{}: {}", objective.name(), counted(objective.points(), "point")));
  }

  std::vector<std::string> headquarters;
  for (const wire::Area& area : table.areas()) {
    if (std::ranges::count(area.roles(), "hq") > 0) {
      headquarters.push_back(area.name());
    }
  }
  if (!headquarters.empty()) {
    lines.push_back("The headquarters, marked with flags: " + listed(headquarters));
  }
  return lines.empty() ? "" : "<h3>Objectives</h3>\n" + bullet_list(lines);
}

std::string forces_on_sheet(const rules::BattleCall& call, const wire::View& campaign) {
  const auto force_of = [&](std::size_t piece) {
    const auto force = std::ranges::find(campaign.pieces(), call.forces.at(piece), &wire::Piece::id);
    return force == campaign.pieces().end() ? std::string() : force->name();
  };

  std::array<std::string, 2> by_side;
  std::size_t place = 0;
  for (const rules::Side side : rules::both_sides) {
    const state::Force& force = call.scenario.sides(static_cast<int>(side));
    std::vector<std::vector<std::string>> rows{{"Name", "Force", "Team", "Type", "Fate"}};
    for (const state::Trooper& trooper : force.troopers()) {
      rows.push_back(
          {trooper.name(), force_of(place++), std::to_string(trooper.team()), kind_in_words(trooper.kind()), ""});
    }
    by_side.at(call.other_name_of(side)) =
        fmt::format("<div><h3>{}</h3>\n{}</div>\n", drawing::escaped(force.name()), drawing::html_table(rows));
  }
  return fmt::format("<div class=\"columns forces\">\n{}{}</div>\n", by_side[0], by_side[1]);
}

std::string result_on_sheet(const rules::BattleCall& call) {
  return fmt::format(R"(<div class="result">
<p><b>Winner</b><span><span class="box"></span>{0}</span><span><span class="box"></span>{1}</span>
<span><span class="box"></span>A draw</span></p>
<p><b>Losses</b><span>{0}<span class="box wide"></span>%</span><span>{1}<span class="box wide"></span>%</span></p>
</div>
<p class="quiet">Fight it under any rules. Then open the campaign and choose <b>Report the result</b>. It counts once
your opponent confirms it.</p>
)",
                     drawing::escaped(side_on_sheet(call, 0)), drawing::escaped(side_on_sheet(call, 1)));
}

}  // namespace

std::string write_battle_sheet(Archive& campaign, std::uint32_t battle) {
  const rules::BattleCall call = campaign.battle_call(battle);
  const state::Scenario& scenario = call.scenario;

  std::string body = fmt::format(
      "<header>\n<p>Battle sheet · {} · {}</p>\n<h1>{}</h1>\n</header>\n<main>\n", drawing::escaped(scenario.summary()),
      drawing::escaped(scenarios::kit_of(scenario.system()).title()), drawing::escaped(scenario.title()));
  body += section("The table", fmt::format("<div class=\"scene\">{}<div>{}{}</div></div>\n", map_on_sheet(call),
                                           paragraphs(scenario.briefing()), objectives_on_sheet(scenario.table())));
  body += section("The forces", forces_on_sheet(call, campaign.view(campaign.last(), rules::Audience::onlookers)));
  body += section("The result", result_on_sheet(call)) + "</main>\n";

  return drawing::html_page(scenario.title() + ": battle sheet", sheet_style, body);
}

}  // namespace sandtable::record
