#include "scenarios/roster_forces.hpp"

#include <algorithm>
#include <map>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/roster_words.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// The rows that name one side.
struct SideRows {
  std::string name;
  std::vector<const RosterRow*> rows;
  std::optional<int> side;
};

class RosterForceReader {
 public:
  RosterForceReader(const wire::Draft& draft, const wire::SystemKit& kit, wire::DraftReport& report)
      : draft_(draft), kit_(kit), report_(report) {}

  std::vector<RosterForce> read(const std::vector<RosterRow>& rows) {
    std::vector<SideRows> sides = by_side(rows);
    keep_two_sides(sides);
    give_out_sides(sides);
    check_names(rows, sides);

    // Every row is read, so that all its faults are told at once.
    std::map<const RosterRow*, wire::DraftPiece> pieces;
    for (const RosterRow& row : rows) {
      wire::DraftPiece& piece = pieces[&row];
      piece.set_name(row.name);
      piece.set_kind(kind_in(row));
      piece.set_cards(cards_in(row));
    }

    std::vector<RosterForce> forces;
    for (const SideRows& side : sides) {
      RosterForce& force = forces.emplace_back(RosterForce{side.name, side.side.value_or(0)});
      const std::vector<int> teams = teams_of(side);
      for (std::size_t index = 0; index < side.rows.size(); ++index) {
        force.pieces.emplace_back(pieces.at(side.rows[index])).set_team(teams[index]);
      }
      if (side.rows.size() > limits::pieces_a_side) {
        fault(*side.rows[limits::pieces_a_side],
              fmt::format("takes {} past {} {}, the most that a side can have.", in_quotes(side.name),
                          limits::pieces_a_side, kit_.pieces()),
              fmt::format("Delete {} of them.", side.rows.size() - limits::pieces_a_side));
      }
    }
    return forces;
  }

 private:
  void fault(const RosterRow& row, const std::string& text, const std::string& mend) {
    add_row_problem(report_, row.row, text, mend);
  }

  bool is_fit_name(const RosterRow& row, const std::string& text, std::string_view what) {
    if (text.empty()) {
      fault(row, fmt::format("has no {}.", what), "Fill it in, or delete the row.");
      return false;
    }
    try {
      checked_line(text, "It", limits::name_characters);
      return true;
    } catch (const Refusal& refusal) {
      fault(row, fmt::format("has the {} {}.", what, in_quotes(text)), refusal.what());
      return false;
    }
  }

  std::vector<SideRows> by_side(const std::vector<RosterRow>& rows) {
    std::vector<SideRows> sides;
    std::map<std::string, std::size_t> places;
    for (const RosterRow& row : rows) {
      if (is_fit_name(row, row.side, "side")) {
        const auto [place, is_new] = places.try_emplace(lower_case(row.side), sides.size());
        if (is_new) {
          sides.push_back({row.side, {}, side_named(row.side)});
        }
        sides[place->second].rows.push_back(&row);
      }
    }
    return sides;
  }

  std::optional<int> side_named(const std::string& name) const {
    for (int side = 0; side < draft_.sides_size(); ++side) {
      if (lower_case(draft_.sides(side).name()) == lower_case(name)) {
        return side;
      }
    }
    return std::nullopt;
  }

  // The two that are meant are the draft's own, or else the largest.
  void keep_two_sides(std::vector<SideRows>& sides) {
    if (sides.size() > 2) {
      std::ranges::stable_sort(sides, std::greater(),
                               [](const SideRows& side) { return std::pair(side.side.has_value(), side.rows.size()); });
      for (std::size_t index = 2; index < sides.size(); ++index) {
        for (const RosterRow* row : sides[index].rows) {
          fault(*row, fmt::format("has the side {}, but a scenario has only two sides.", in_quotes(row->side)),
                suggestion(row->side, {sides[0].name, sides[1].name}));
        }
      }
      sides.resize(2);
    }

    // A slip of the finger must not take the place of a whole side.
    if (sides.size() == 2 && sides[0].side.has_value() != sides[1].side.has_value()) {
      const SideRows& known = sides[sides[0].side ? 0 : 1];
      const SideRows& other = sides[sides[0].side ? 1 : 0];
      if (2 * other.rows.size() <= known.rows.size() && nearest(other.name, {known.name})) {
        for (const RosterRow* row : other.rows) {
          fault(*row, fmt::format("has the side {}, which looks like a slip.", in_quotes(row->side)),
                fmt::format("Did you mean {}? If not, give the other side that name in the editor first.", known.name));
        }
      }
    }
  }

  // A lone side with a new name goes where there are no pieces, so that two files can bring a side each.
  void give_out_lone_side(SideRows& lone) {
    for (int side = 0; side < draft_.sides_size(); ++side) {
      if (draft_.sides(side).pieces().empty()) {
        lone.side = side;
        return;
      }
    }

    const std::string mend = suggestion(lone.name, {draft_.sides(0).name(), draft_.sides(1).name()}) +
                             " For a new name, rename the side in the editor first.";
    for (const RosterRow* row : lone.rows) {
      fault(*row, fmt::format("has the side {}, which is neither of the scenario's.", in_quotes(row->side)),
            printable(mend));
    }
  }

  void give_out_sides(std::vector<SideRows>& sides) {
    if (sides.size() == 1 && !sides[0].side) {
      give_out_lone_side(sides[0]);
    } else if (sides.size() == 2) {
      sides[0].side = sides[0].side.value_or(1 - sides[1].side.value_or(1));
      sides[1].side = 1 - sides[0].side.value_or(0);
    }
  }

  // Orders name pieces by name, so no two in a scenario may share one.
  void check_names(const std::vector<RosterRow>& rows, const std::vector<SideRows>& sides) {
    std::map<std::string, std::string> holders;
    if (sides.size() == 1 && sides[0].side) {
      const wire::DraftSide& staying = draft_.sides(1 - sides[0].side.value_or(0));
      for (const wire::DraftPiece& piece : staying.pieces()) {
        holders[lower_case(piece.name())] = fmt::format("a {} of {}", kit_.piece(), in_quotes(staying.name()));
      }
    }

    for (const RosterRow& row : rows) {
      if (is_fit_name(row, row.name, "name")) {
        const auto [holder, is_new] = holders.try_emplace(lower_case(row.name), fmt::format("row {}", row.row));
        if (!is_new) {
          fault(row, fmt::format("has the name {}, and so has {}.", in_quotes(row.name), holder->second),
                "Give each a name of its own, with an initial or a number.");
        }
      }
    }
  }

  std::string kind_in(const RosterRow& row) {
    const std::vector<const wire::PieceKind*> meant = kinds_meant(kit_, row.kind);
    if (meant.size() == 1) {
      return meant[0]->name();
    }

    std::vector<std::string> titles;
    for (const wire::PieceKind& kind : kit_.kinds()) {
      if (meant.empty() || std::ranges::count(meant, &kind) > 0) {
        titles.push_back(kind.title());
      }
    }

    const std::string_view what = kind_key(kit_);
    const std::string choice = fmt::format("Write {}.", listed(titles, "or"));
    if (row.kind.empty()) {
      fault(row, fmt::format("has no {}.", what), choice);
    } else if (meant.empty()) {
      fault(row,
            fmt::format("has the {} {}, which is not in the rules of {}.", what, in_quotes(row.kind), kit_.title()),
            choice);
    } else {
      fault(row, fmt::format("has the {} {}, which could be more than one.", what, in_quotes(row.kind)), choice);
    }
    return {};
  }

  int cards_in(const RosterRow& row) {
    if (row.cards.empty() || !kit_.pieces_have_cards()) {
      return 0;
    }

    const int cards = roster_number(row.cards).value_or(0);
    if (cards < 1 || cards > limits::cards_a_man) {
      fault(row, fmt::format("has {} for its cards.", in_quotes(row.cards)),
            fmt::format("Write a whole number from 1 to {}, or leave it blank.", limits::cards_a_man));
    }
    return cards;
  }

  // A side's teams have numbers, or letters, or names. A mixture could be read in several ways.
  std::vector<int> teams_of(const SideRows& side) {
    std::vector<std::string> labels;
    labels.reserve(side.rows.size());
    for (const RosterRow* row : side.rows) {
      labels.push_back(team_label(row->team));
    }

    const auto has_digit = [](const std::string& label) { return label.find_first_of("0123456789") != label.npos; };
    const auto is_letter = [](const std::string& label) { return label.size() == 1 && label >= "a" && label <= "z"; };
    const bool has_none = std::ranges::all_of(side.rows, &std::string::empty, &RosterRow::team);
    const bool has_numbers = std::ranges::any_of(labels, has_digit);
    const bool has_letters = std::ranges::all_of(labels, is_letter);

    std::vector<int> teams;
    std::map<std::string, int> named;
    std::vector<std::string> numbering;
    for (std::size_t index = 0; index < labels.size(); ++index) {
      const std::string& label = labels[index];
      const RosterRow& row = *side.rows[index];
      if (has_none || has_numbers || label.empty()) {
        teams.push_back(has_none ? 1 : parse_whole_number(label).value_or(0));
      } else {
        const auto [team, is_new] = named.try_emplace(label, has_letters ? label[0] - 'a' + 1 : named.size() + 1);
        teams.push_back(team->second);
        if (is_new) {
          numbering.push_back(fmt::format("{} is {}", in_quotes(row.team), team->second));
        }
      }

      if (teams.back() < 1 || teams.back() > limits::teams_a_side) {
        fault(row, row.team.empty() ? "has no team." : fmt::format("has the team {}.", in_quotes(row.team)),
              fmt::format("Give each of this side's teams a whole number from 1 to {}.", limits::teams_a_side));
      }
    }

    if (!numbering.empty() && numbering.size() <= limits::teams_a_side) {
      report_.add_notes(fmt::format("Numbered the teams of {}: {}.", side.name, listed(numbering)));
    } else if (has_none && !kit_.team().empty()) {
      report_.add_notes(fmt::format("{} has no teams in the roster, so all are in {} 1.", side.name, kit_.team()));
    }
    return teams;
  }

  const wire::Draft& draft_;
  const wire::SystemKit& kit_;
  wire::DraftReport& report_;
};

}  // namespace

std::vector<RosterForce> read_roster_forces(const wire::Draft& draft, const wire::SystemKit& kit,
                                            const std::vector<RosterRow>& rows, wire::DraftReport& report) {
  return RosterForceReader(draft, kit, report).read(rows);
}

}  // namespace sandtable::scenarios
