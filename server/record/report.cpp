#include "record/report.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "common/digest.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "drawing/backdrop.hpp"
#include "drawing/html.hpp"
#include "drawing/shapes.hpp"
#include "record/report_parts.hpp"
#include "record/verify.hpp"
#include "scenarios/library.hpp"

namespace sandtable::record {
namespace {

constexpr std::string_view report_style = R"(
h1 { margin: 4px 0 8px; font-size: 44px; }
h2 { padding-bottom: 6px; border-bottom: 2px solid #23241c; font-size: 27px; }
h3 { margin-bottom: 8px; }
h2, h3 { break-after: avoid; }
h3 small { color: #595645; font: 15px system-ui, sans-serif; white-space: nowrap; }
header .kicker { font-size: 14px; letter-spacing: .12em; text-transform: uppercase; }
p, ul { margin: 0 0 10px; }
ul { padding-left: 20px; overflow-wrap: anywhere; }
tr { break-inside: avoid; }
svg { print-color-adjust: exact; -webkit-print-color-adjust: exact; }
.key { width: .9em; height: .9em; margin-right: .25em; vertical-align: -.08em; }
.lead { font: 20px/1.4 Georgia, 'Times New Roman', serif; }
.scene { display: grid; grid-template-columns: 3fr 2fr; gap: 0 24px; break-inside: avoid; }
.scene ul, .turn ul, .small { font-size: 15px; }
.turn { break-inside: avoid; }
.turn figure { margin-bottom: 8px; }
.words td { white-space: normal; }
.hash { font-family: monospace; overflow-wrap: anywhere; }
@media screen and (max-width: 700px) { .scene { display: block; } h1 { font-size: 32px; } }
@page { margin: 15mm; }
@media print {
  body, table, .scene ul, .turn ul, .small, figcaption, .quiet, thead th, h3 small { font-size: 10pt; }
  .lead, h3 { font-size: 12.5pt; }
  h2 { font-size: 17pt; }
  header, main, section { margin: 0; padding: 0 0 8px; }
  header { margin-bottom: 14px; }
  th, td { padding-block: 3px; }
  .columns { grid-template-columns: 1fr 1fr; gap: 4px 20px; }
  .rows { overflow: visible; }
}
)";

// "25 December 2026".
std::string date_of(std::uint32_t time) {
  const std::tm day = fmt::localtime(static_cast<std::time_t>(time));
  return fmt::format("{} {:%B %Y}", day.tm_mday, day);
}

std::vector<std::string> players_of(const std::vector<stored::SeatRecord>& seats, std::optional<rules::Side> side) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  };

  for (const stored::SeatRecord& seat : seats) {
    if (side == (seat.has_side() ? std::optional(seat.side()) : std::nullopt)) {
      std::ranges::for_each(seat.players(), add);
      if (!seat.terms().bot().empty()) {
        add("the computer");
      }
    }
  }
  return names;
}

std::string masthead(const Battle& battle, std::string_view kicker) {
  const std::vector<stored::SeatRecord> seats = battle.archive.seats();

  std::string people;
  for (const rules::Side side : rules::both_sides) {
    const std::vector<std::string> players = players_of(seats, side);
    people += fmt::format("<p><b>{}</b>, {}{}</p>\n", side_label(battle, side),
                          drawing::escaped(battle.info().sides(static_cast<int>(side)).force()),
                          players.empty() ? "" : ", played by " + drawing::escaped(listed(players)));
  }
  if (const std::vector<std::string> umpires = players_of(seats, std::nullopt); !umpires.empty()) {
    people += paragraph("Umpired by " + listed(umpires));
  }

  const std::string began = date_of(battle.story.began_at);
  const std::string played = date_of(battle.story.played_at);
  return fmt::format("<header>\n<p class=\"kicker\">{} · {}</p>\n<h1>{}</h1>\n{}</header>\n", drawing::escaped(kicker),
                     began == played ? began : began + " to " + played, drawing::escaped(battle.info().title()),
                     people);
}

std::string whose_view(const Battle& battle) {
  for (const rules::Side side : rules::both_sides) {
    if (battle.story.audience == rules::audience_of(side)) {
      return fmt::format("This report holds only what {} knows.", battle.side_name(side));
    }
  }
  return battle.story.audience == rules::Audience::onlookers ? "This report holds only what is open to both sides."
                                                             : "This report shows both sides' secrets.";
}

std::string outcome_section(const Battle& battle, std::string_view subject, const std::string& map) {
  const wire::View& view = battle.story.latest;
  const bool over = view.has_result();

  std::string lead = over ? view.result().reason() : fmt::format("The {} is still being fought.", subject);
  if (!over || battle.story.audience != rules::Audience::all_seeing) {
    lead += " " + whose_view(battle);
  }
  return section(over ? view.result().headline() : view.stage(),
                 fmt::format("<p class=\"lead\">{}</p>\n{}", drawing::escaped(lead), map));
}

std::string situation_part(const Battle& battle) {
  const std::string& briefing = battle.info().briefing().empty() ? battle.info().summary() : battle.info().briefing();

  std::string words = paragraphs(briefing);
  return battle.story.turns.empty()
             ? words
             : fmt::format("<div class=\"scene\">{}<div>{}</div></div>\n", opening_map(battle), words);
}

std::string printed(const wire::HouseRule& rule, const std::string& value) {
  if (rule.kind() == wire::HOUSE_RULE_KIND_FLAG) {
    return value == "true" ? "yes" : "no";
  }
  return value;
}

std::string house_rules_part(const Battle& battle) {
  const Archive& archive = battle.archive;
  const rules::HouseValues values = archive.house_values(archive.last().house_rules_revision());

  std::vector<std::vector<std::string>> rows{{"Rule", "In this game", "In the book"}};
  for (const wire::HouseRule& rule : scenarios::departures(archive.system(), values, archive.scenario())) {
    rows.push_back({rule.label(), printed(rule, rule.value()), printed(rule, rule.book_value())});
  }
  return rows.size() > 1 ? drawing::html_table(rows) : "";
}

std::string table_talk_part(const Battle& battle) {
  const std::vector<wire::ChatLine> lines = battle.archive.table_talk(limits::lines_in_report);

  std::string talk;
  if (!lines.empty() && lines.front().number() > 1) {
    talk = fmt::format("<p class=\"quiet\">The last {} lines.</p>\n", lines.size());
  }
  for (const wire::ChatLine& line : lines) {
    talk +=
        fmt::format("<p><b><bdi>{}</bdi>:</b> {}</p>\n", drawing::escaped(line.name()), drawing::escaped(line.text()));
  }
  return talk;
}

std::string colophon(const Battle& battle) {
  std::vector<std::string> hashes;
  for (const store::GameSeed& seed : battle.archive.seeds()) {
    hashes.push_back(fmt::format("<span class=\"hash\">{}</span>", hash_text(seed.hash)));
  }
  return fmt::format(
      "<p class=\"quiet\">Played on Sandtable as game {}, to rules after Wally Simon. The dice were sealed under {}. "
      "Once the {} is over, <b>sandtable verify</b> checks its export against that.</p>\n",
      drawing::escaped(battle.archive.record().id), listed(hashes),
      battle.archive.record().origin ? "campaign" : "game");
}

// It comes last, so that the words can be read while it loads. Without it, the maps show the terrain as it is painted.
std::string backdrop_part(const Battle& battle) {
  const std::optional<store::Picture> picture = battle.archive.picture(limits::picture_bytes_in_report);
  return picture ? drawing::define_backdrop(battle.table(), picture->media_type, base64_of(picture->bytes)) : "";
}

std::string write_diary(const Battle& campaign) {
  std::string body = masthead(campaign, "Campaign diary") + "<main>\n";
  body += outcome_section(campaign, "campaign", front_map(campaign));
  body += section("Turn by turn", diary_turns_part(campaign));
  body += section("The battles", battles_part(campaign));
  body += section("The forces", forces_part(campaign));
  body += section("The roll of men", rolls_part(campaign));
  body += section("House rules", house_rules_part(campaign));
  body += section("Heard at the table", table_talk_part(campaign));
  body += colophon(campaign) + "</main>\n" + backdrop_part(campaign);

  return drawing::html_page(campaign.info().title() + ": campaign diary", report_style, body);
}

}  // namespace

std::string section(std::string_view title, std::string_view body) {
  return body.empty() ? "" : fmt::format("<section>\n<h2>{}</h2>\n{}</section>\n", drawing::escaped(title), body);
}

std::string paragraph(std::string_view text) {
  return fmt::format("<p>{}</p>\n", drawing::escaped(text));
}

std::string paragraphs(const std::string& text) {
  std::string words;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find("\n\n", start), text.size());
    std::string part = text.substr(start, end - start);
    std::ranges::replace(part, '\n', ' ');
    words += paragraph(part);
    start = end + 2;
  }
  return words;
}

std::string bullet_list(const std::vector<std::string>& lines) {
  std::string items;
  for (const std::string& line : lines) {
    items += fmt::format("<li>{}</li>\n", drawing::escaped(line));
  }
  return items.empty() ? "" : fmt::format("<ul>\n{}</ul>\n", items);
}

std::string side_label(const Battle& battle, rules::Side side) {
  return fmt::format(R"(<svg class="key" viewBox="0 0 18 18" aria-hidden="true">{}</svg>{})",
                     drawing::side_shape(side, 9, 9, 7, R"(stroke="#fff")"), drawing::escaped(battle.side_name(side)));
}

std::string write_report(Archive& archive, rules::Audience audience) {
  const Story story = read_story(archive, audience);
  const Battle battle{archive, story};
  if (archive.is_campaign()) {
    return write_diary(battle);
  }

  std::string body = masthead(battle, "Battle report · " + battle.info().system_title()) + "<main>\n" +
                     outcome_section(battle, "battle", latest_map(battle));
  body += section("The situation", situation_part(battle));
  body += section("Turning points", turning_points_part(battle));
  body += section("Turn by turn", turns_part(battle));
  body += section("The losses", losses_part(battle));
  body += section("The luck of the dice", luck_part(battle));
  body += section("The sheets", sheets_part(battle));
  body += section("House rules", house_rules_part(battle));
  body += section("Heard at the table", table_talk_part(battle));
  body += colophon(battle) + "</main>\n" + backdrop_part(battle);

  return drawing::html_page(battle.info().title() + ": battle report", report_style, body);
}

}  // namespace sandtable::record
