#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "drawing/html.hpp"
#include "drawing/table_picture.hpp"
#include "record/report_parts.hpp"
#include "record/turning_points.hpp"

namespace sandtable::record {
namespace {

// A longer game is told in so many stretches of several turns.
constexpr std::size_t most_turn_maps = 8;
constexpr std::size_t most_lines_by_a_map = 8;

std::string map_figure(const Battle& battle, const wire::View& view, std::span<const wire::Mark> marks,
                       std::string_view description, std::string_view caption = {}) {
  drawing::TablePicture picture(battle.table());
  for (const wire::Mark& mark : marks) {
    picture.add_mark(mark);
  }
  picture.add_view(view);

  return fmt::format("<figure>{}{}</figure>\n", picture.svg(description),
                     caption.empty() ? "" : fmt::format("<figcaption>{}</figcaption>", caption));
}

std::vector<std::string> first_few(std::vector<std::string> lines) {
  if (lines.size() > most_lines_by_a_map) {
    const std::size_t more = lines.size() - most_lines_by_a_map + 1;
    lines.resize(most_lines_by_a_map);
    lines.back() = fmt::format("… and {} more", more);
  }
  return lines;
}

bool tells_of_harm(const wire::Event& event) {
  constexpr std::array<std::string_view, 8> roles{"hit",   "injury", "kill",  "down",
                                                  "throw", "blast",  "melee", "capture"};
  return std::ranges::count(roles, event.role()) > 0;
}

std::string scene_of(const Battle& battle, const TurningPoint& point) {
  const stored::Entry entry = battle.archive.entry(point.clash->entry);

  std::vector<wire::Mark> marks;
  std::vector<std::string> lines;
  for (const wire::Event& event : events_told(entry, battle.story.audience)) {
    if (tells_of_harm(event)) {
      marks.insert(marks.end(), event.marks().begin(), event.marks().end());
      lines.push_back(line_of(event));
    }
  }
  std::ranges::for_each(marks, &wire::Mark::clear_label);

  // A ring shows where to look.
  for (const state::Blow& blow : point.clash->blows) {
    if (blow.hit() && blow.has_at()) {
      wire::Mark& ring = marks.emplace_back();
      *ring.add_points() = blow.at();
      ring.set_radius(std::max(battle.table().width(), battle.table().depth()) / 32);
    }
  }

  const wire::View view = battle.archive.view(entry, battle.story.audience);
  return fmt::format("<div class=\"scene\">{}<div><h3>{} <small>· {}</small></h3>\n{}{}</div></div>\n",
                     map_figure(battle, view, marks, point.title), drawing::escaped(point.title),
                     drawing::escaped(battle.story.turns[point.clash->turn].title), paragraph(point.text),
                     bullet_list(first_few(std::move(lines))));
}

std::vector<std::string> objectives_changing_hands(const Battle& battle, const wire::View& before,
                                                   const wire::View& after) {
  const auto holder = [](const wire::View& view, int index) {
    const bool held = index < view.holdings_size() && view.holdings(index).has_side();
    return held ? std::optional(view.holdings(index).side()) : std::nullopt;
  };

  std::vector<std::string> lines;
  for (int index = 0; index < battle.table().objectives_size(); ++index) {
    const std::optional<rules::Side> was = holder(before, index);
    const std::optional<rules::Side> now = holder(after, index);
    const std::string& name = battle.table().objectives(index).name();

    if (now && now != was) {
      lines.push_back(fmt::format("{} takes {}", battle.side_name(*now), name));
    } else if (was && !now) {
      lines.push_back(fmt::format("{} no longer holds {}", battle.side_name(*was), name));
    }
  }
  return lines;
}

// Several turns as one.
StoryTurn merged(std::span<const StoryTurn> turns) {
  StoryTurn whole{.title = turns.back().title, .view = turns.back().view};
  if (turns.size() > 1) {
    const auto brief = [](const StoryTurn& turn) { return turn.title.substr(0, turn.title.find(" of ")); };
    whole.title = fmt::format("{} to {}", brief(turns.front()), lower_case(brief(turns.back())));
  }

  for (const StoryTurn& turn : turns) {
    whole.marks.insert(whole.marks.end(), turn.marks.begin(), turn.marks.end());
    whole.notable.insert(whole.notable.end(), turn.notable.begin(), turn.notable.end());
    for (const rules::Side side : rules::both_sides) {
      whole.attacks[side] += turn.attacks[side];
      whole.hits[side] += turn.hits[side];
      whole.losses[side] += turn.losses[side];
    }
  }
  return whole;
}

std::string fighting_in(const Battle& battle, const StoryTurn& turn) {
  std::vector<std::string> sentences;
  for (const rules::Side side : rules::both_sides) {
    const rules::Side enemy = rules::enemy_of(side);
    const int attacks = turn.attacks[side];

    std::vector<std::string> parts;
    if (attacks > 0) {
      parts.push_back(turn.hits[side] == 0
                          ? fmt::format("{} makes {} and misses", battle.side_name(side), counted(attacks, "attack"))
                          : fmt::format("{} scores {} in {}", battle.side_name(side), counted(turn.hits[side], "hit"),
                                        counted(attacks, "attack")));
    }
    if (turn.losses[enemy] > 0) {
      parts.push_back(
          fmt::format("{} loses {}", battle.side_name(enemy), loss_text(turn.losses[enemy], battle.story.unit)));
    }
    if (!parts.empty()) {
      sentences.push_back(fmt::format("{}.", fmt::join(parts, ", and ")));
    }
  }
  return sentences.empty() ? "Nobody is hurt." : fmt::format("{}", fmt::join(sentences, " "));
}

std::string turn_figure(const Battle& battle, const StoryTurn& turn, const wire::View& before) {
  std::vector<std::string> lines = objectives_changing_hands(battle, before, turn.view);
  for (const wire::Event& event : turn.notable) {
    lines.push_back(event.reason().empty() ? event.text() : line_of(event));
  }

  const wire::Score& score = turn.view.score();
  return fmt::format("<div class=\"turn\"><h3>{} <small>{}</small></h3>\n{}{}{}</div>\n", drawing::escaped(turn.title),
                     drawing::escaped(score.text() + " " + score.label()),
                     map_figure(battle, turn.view, turn.marks, "The table after " + turn.title),
                     paragraph(fighting_in(battle, turn)), bullet_list(first_few(std::move(lines))));
}

}  // namespace

std::string line_of(const wire::Event& event) {
  const std::string& remark = event.reason().empty() ? event.detail() : event.reason();
  return remark.empty() ? event.text() : fmt::format("{} ({})", event.text(), remark);
}

std::string opening_map(const Battle& battle) {
  return map_figure(battle, battle.story.opening, {}, "The table at the start", "As the battle begins.");
}

std::string latest_map(const Battle& battle) {
  const std::string when = battle.story.latest.has_result() ? "The table at the end" : "The table as it stands";
  return map_figure(
      battle, battle.story.latest, {}, when,
      fmt::format("{}: {} and {}. Crosses mark the fallen.", when, side_label(battle, 0), side_label(battle, 1)));
}

std::string turning_points_part(const Battle& battle) {
  std::string scenes;
  for (const TurningPoint& point : turning_points(battle.story, battle.info())) {
    scenes += scene_of(battle, point);
  }
  return scenes;
}

std::string turns_part(const Battle& battle) {
  const std::span<const StoryTurn> turns = battle.story.turns;
  if (turns.empty()) {
    return "";
  }

  std::string figures;
  const std::size_t at_once = (turns.size() + most_turn_maps - 1) / most_turn_maps;
  for (std::size_t first = 0; first < turns.size(); first += at_once) {
    figures += turn_figure(battle, merged(turns.subspan(first, std::min(at_once, turns.size() - first))),
                           first == 0 ? battle.story.opening : turns[first - 1].view);
  }
  return fmt::format(
      "<div class=\"columns\">\n{}</div>\n<p class=\"quiet\">Each map shows how the turn ended. White lines are "
      "moves, and yellow ones are shots that hit.</p>\n",
      figures);
}

}  // namespace sandtable::record
