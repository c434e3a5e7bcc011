#include "scenarios/roster.hpp"

#include <algorithm>

#include "common/csv.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/placing.hpp"
#include "scenarios/roster_forces.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

const wire::SystemKit& kit_for_roster(const wire::Draft& draft) {
  const wire::SystemKit& kit = kit_of(draft.system());
  require(kit.layout() == wire::LAYOUT_FREE_TABLE, "A roster lists men or units on a free table, and {} has none.",
          kit.title());
  require(draft.sides_size() == 2, "A scenario needs two sides.");
  return kit;
}

// A piece that the side already has keeps its place, and its cards unless the roster has a column for them.
void replace_force(wire::DraftSide& side, RosterForce& force, bool keeps_cards) {
  for (wire::DraftPiece& piece : force.pieces) {
    const auto before = std::ranges::find(side.pieces(), lower_case(piece.name()),
                                          [](const wire::DraftPiece& old) { return lower_case(old.name()); });
    if (before != side.pieces().end() && before->has_at()) {
      *piece.mutable_at() = before->at();
      piece.set_on_roof(before->on_roof());
      piece.set_cards(keeps_cards ? before->cards() : piece.cards());
    }
  }
  side.mutable_pieces()->Assign(force.pieces.begin(), force.pieces.end());
}

void enlist_roster(const wire::Draft& draft, std::string_view bytes, wire::DraftReport& report) {
  const wire::SystemKit& kit = kit_for_roster(draft);
  const RosterSheet sheet = read_roster_sheet(kit, bytes, report);
  std::vector<RosterForce> forces = read_roster_forces(draft, kit, sheet.rows, report);
  if (!report.problems().empty()) {
    return;
  }
  require(!forces.empty(), "The roster has its headings, but no {} under them.", kit.pieces());

  const auto pieces = [&](std::size_t count) { return counted(static_cast<int>(count), kit.piece(), kit.pieces()); };
  wire::Draft changed = draft;
  std::vector<std::string> read;
  for (RosterForce& force : forces) {
    wire::DraftSide& side = *changed.mutable_sides(force.side);
    if (lower_case(side.name()) != lower_case(force.name)) {
      report.add_notes(fmt::format("{} takes the place of the side {}.", force.name, in_quotes(side.name())));
      side.set_name(force.name);
    }
    replace_force(side, force, kit.pieces_have_cards() && !sheet.has_cards);
    read.push_back(fmt::format("{} for {}", pieces(force.pieces.size()), side.name()));
  }

  for (const RosterForce& force : forces) {
    if (const int outside = place_pieces(changed, force.side); outside > 0) {
      report.add_notes(
          fmt::format("{} had no room for {} where it sets up. Check where they stand.", force.name, pieces(outside)));
    }
  }
  if (!kit.pieces_have_cards() && !std::ranges::all_of(sheet.rows, &std::string::empty, &RosterRow::cards)) {
    report.add_notes(fmt::format("Ignored the cards, since {} deals none by the {}.", kit.title(), kit.piece()));
  }

  auto& notes = *report.mutable_notes();
  notes.Add(fmt::format("Read {}.", listed(read)));
  std::rotate(notes.pointer_begin(), notes.pointer_end() - 1, notes.pointer_end());
  *report.mutable_draft() = std::move(changed);
}

}  // namespace

wire::DraftReport read_roster(const wire::Draft& draft, std::string_view bytes) {
  wire::DraftReport report;
  try {
    enlist_roster(draft, bytes, report);
  } catch (const Refusal& refusal) {
    report.add_problems()->set_text(refusal.what());
  }

  auto& problems = *report.mutable_problems();
  std::stable_sort(problems.pointer_begin(), problems.pointer_end(),
                   [](const wire::Problem* one, const wire::Problem* other) { return one->line() < other->line(); });
  if (const int unlisted = problems.size() - static_cast<int>(limits::problems_listed); unlisted > 0) {
    problems.DeleteSubrange(limits::problems_listed, unlisted);
    report.add_notes(fmt::format("Not listed: {}.", counted(unlisted, "more problem")));
  }
  return report;
}

std::string write_roster(const wire::Draft& draft) {
  const wire::SystemKit& kit = kit_for_roster(draft);
  std::vector<std::vector<std::string>> rows{{"side", "team", "name", std::string(kind_key(kit)), "cards"}};

  for (const wire::DraftSide& side : draft.sides()) {
    for (const wire::DraftPiece& piece : side.pieces()) {
      rows.push_back({side.name(), std::to_string(std::max(piece.team(), 1U)), piece.name(), piece.kind(),
                      piece.cards() > 0 ? std::to_string(piece.cards()) : ""});
    }
  }

  if (!kit.pieces_have_cards()) {
    for (std::vector<std::string>& row : rows) {
      row.pop_back();
    }
  }
  return csv_file(rows);
}

}  // namespace sandtable::scenarios
