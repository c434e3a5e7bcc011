#include <fmt/format.h>

#include "drawing/html.hpp"
#include "drawing/table_picture.hpp"
#include "record/report_parts.hpp"

namespace sandtable::record {
namespace {

// What happened in each turn. The notes that come before anything else are of orders being written.
std::vector<std::vector<std::string>> diary_lines(const Battle& campaign) {
  std::vector<std::vector<std::string>> turns;

  for (const std::uint32_t number : campaign.archive.standing_entries()) {
    for (const wire::Event& event : events_told(campaign.archive.entry(number), campaign.story.audience)) {
      if (event.role() == "turn") {
        turns.emplace_back();
      } else if (!turns.empty() && event.role() != "seat" && (event.role() != "note" || !turns.back().empty())) {
        turns.back().push_back(line_of(event));
      }
    }
  }
  return turns;
}

std::string front_figure(const Battle& campaign, const wire::View& view, const std::vector<wire::Mark>& marches,
                         std::string_view description, std::string_view caption = {}) {
  drawing::TablePicture picture(campaign.table());
  picture.add_regions(view);
  for (const wire::Mark& march : marches) {
    picture.add_mark(march);
  }
  picture.add_view(view);

  return fmt::format("<figure>{}{}</figure>\n", picture.svg(description),
                     caption.empty() ? "" : fmt::format("<figcaption>{}</figcaption>", caption));
}

std::string roll_table(const wire::Grid& grid) {
  std::vector<std::vector<std::string>> rows;
  for (const wire::GridRow& row : grid.rows()) {
    std::ranges::transform(row.cells(), std::back_inserter(rows.emplace_back()), &wire::Cell::text);
  }
  return rows.empty() ? "" : drawing::html_table(rows);
}

}  // namespace

std::string front_map(const Battle& campaign) {
  return front_figure(campaign, campaign.story.latest, {}, "The map as it stands",
                      fmt::format("The forces of {} and {}. A region has its owner's colour.", side_label(campaign, 0),
                                  side_label(campaign, 1)));
}

std::string diary_turns_part(const Battle& campaign) {
  const std::vector<std::vector<std::string>> lines = diary_lines(campaign);

  std::string days;
  for (std::size_t index = 0; index < std::min(lines.size(), campaign.story.turns.size()); ++index) {
    const StoryTurn& turn = campaign.story.turns[index];
    const wire::Score& score = turn.view.score();
    days += fmt::format("<h3>{} <small>{}</small></h3>\n<div class=\"scene\">{}<div>{}</div></div>\n",
                        drawing::escaped(turn.title), drawing::escaped(score.text() + " " + score.label()),
                        front_figure(campaign, turn.view, turn.marks, "The map after " + turn.title),
                        lines[index].empty() ? paragraph("Nothing to report.") : bullet_list(lines[index]));
  }
  return days;
}

std::string battles_part(const Battle& campaign) {
  std::string battles;
  for (const wire::Battle& fought : campaign.story.latest.battles()) {
    battles += fmt::format("<h3>{} <small>{}</small></h3>\n{}", drawing::escaped(fought.title()),
                           drawing::escaped(fought.subtitle()), paragraph(fought.text()));
  }
  return battles;
}

std::string forces_part(const Battle& campaign) {
  std::array<std::vector<std::string>, 2> forces;
  for (const wire::Piece& force : campaign.story.latest.pieces()) {
    forces.at(force.side()).push_back(fmt::format("{} ({}): {}", force.name(), force.badge(), force.text()));
  }

  std::string lists;
  for (const rules::Side side : rules::both_sides) {
    lists += fmt::format("<div><h3>{}</h3>\n{}</div>\n", side_label(campaign, side), bullet_list(forces.at(side)));
  }
  return fmt::format("<div class=\"columns\">\n{}</div>\n", lists);
}

std::string rolls_part(const Battle& campaign) {
  std::string rolls;
  for (const wire::Panel& panel : campaign.story.latest.panels()) {
    for (const wire::Grid& grid : panel.grids()) {
      rolls +=
          fmt::format("<div class=\"turn\"><h3>{}</h3>\n{}</div>\n", drawing::escaped(grid.title()), roll_table(grid));
    }
  }
  return rolls.empty() ? "" : fmt::format("<div class=\"columns\">\n{}</div>\n", rolls);
}

}  // namespace sandtable::record
