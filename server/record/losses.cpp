#include "record/losses.hpp"

#include <algorithm>

#include "common/csv.hpp"
#include "record/story.hpp"

namespace sandtable::record {
namespace {

// Its columns are those that some row has something in, since each rule system keeps other figures.
class LossTable {
 public:
  void begin_row() { rows_.emplace_back(); }

  void set(const std::string& heading, const std::string& text) {
    if (std::ranges::count(headings_, heading) == 0) {
      headings_.push_back(heading);
    }
    if (!text.empty()) {
      rows_.back()[heading] = text;
    }
  }

  std::string csv() const {
    std::vector<std::string> used = headings_;
    std::erase_if(used, [&](const std::string& heading) {
      return !rows_.empty() && std::ranges::none_of(rows_, [&](const Row& row) { return row.contains(heading); });
    });

    std::vector<std::vector<std::string>> lines{used};
    for (const Row& row : rows_) {
      std::ranges::transform(used, std::back_inserter(lines.emplace_back()),
                             [&](const std::string& heading) { return row.contains(heading) ? row.at(heading) : ""; });
    }
    return csv_file(lines);
  }

 private:
  using Row = std::map<std::string, std::string>;

  std::vector<std::string> headings_{"Side", "Team", "Force", "Name", "Lost", "State"};
  std::vector<Row> rows_;
};

// Only plain counts, since a spreadsheet would turn the "8/10" of a clip into a date.
void add_sheet_figures(LossTable& table, const wire::Sheet& sheet) {
  table.set("State", sheet.caption());
  for (const wire::Stat& stat : sheet.stats()) {
    const std::string value = std::to_string(stat.value());
    if (stat.text() == value || stat.text().starts_with(value + " ") || !stat.boxes().empty()) {
      table.set(stat.label(), value);
    }
    if (stat.role() == "meter") {
      table.set(stat.label() + " lost", std::to_string(std::max(0, stat.most() - stat.value())));
    }
  }
}

void add_last_blow(LossTable& table, const Story& story, rules::PieceId piece) {
  for (const Clash& clash : story.clashes) {
    for (const state::Blow& blow : clash.blows) {
      if (blow.killed() && blow.target() == piece) {
        table.set("When", story.turns[clash.turn].title);
        table.set("Struck by", story.name_of(blow.actor()));
        table.set("With", blow.weapon());
      }
    }
  }
}

// A force's roll bears its name, and the last column says where a man fell.
void add_men_on_roll(LossTable& table, const wire::Grid& roll, const std::string& side) {
  for (int index = 1; index < roll.rows_size(); ++index) {
    const auto& cells = roll.rows(index).cells();
    table.begin_row();
    table.set("Side", side);
    table.set("Force", roll.title());
    table.set("Lost", cells.rbegin()->text().empty() ? "no" : "yes");
    for (int column = 0; column < cells.size(); ++column) {
      table.set(roll.rows(0).cells(column).text(), cells[column].text());
    }
  }
}

}  // namespace

std::string write_losses(Archive& archive, rules::Audience audience) {
  const Story story = read_story(archive, audience);
  const wire::View& view = story.latest;

  // On a map of areas a badge is only the piece's own number.
  const bool badges_are_teams = archive.scenario().table().areas().empty();

  LossTable table;
  for (const wire::Piece& piece : view.pieces()) {
    const std::string& side = archive.record().info->sides().at(static_cast<int>(piece.side())).name();
    const bool is_lost = std::ranges::count(piece.roles(), "gone") > 0;

    table.begin_row();
    table.set("Side", side);
    table.set("Team", badges_are_teams ? piece.badge() : "");
    table.set("Name", piece.name());
    table.set("Lost", is_lost ? "yes" : "no");
    if (const auto sheet = std::ranges::find(view.sheets(), piece.id(), &wire::Sheet::piece);
        sheet != view.sheets().end()) {
      add_sheet_figures(table, *sheet);
    }
    if (is_lost) {
      add_last_blow(table, story, piece.id());
    }

    for (const wire::Panel& panel : view.panels()) {
      for (const wire::Grid& grid : panel.grids()) {
        if (panel.role() == "book" && grid.title() == piece.name()) {
          add_men_on_roll(table, grid, side);
        }
      }
    }
  }
  return table.csv();
}

}  // namespace sandtable::record
