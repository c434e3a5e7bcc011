#include <fmt/format.h>

#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

using DraftCards = google::protobuf::RepeatedPtrField<wire::DraftCard>;

void check_card_set(const DraftCards& cards, std::optional<std::uint32_t> side, const wire::SystemKit& kit,
                    Findings& found) {
  if (!cards.empty() && kit.layout() != wire::LAYOUT_AREAS) {
    found.error({wire::SUBJECT_KIND_CARD, 0, side}, "Only an island has cards of its own.", "Take them out.");
    return;
  }

  std::set<std::string> names;
  for (int index = 0; index < cards.size(); ++index) {
    const wire::DraftCard& card = cards[index];
    const Where where{wire::SUBJECT_KIND_CARD, index, side};
    const auto check_step = [&](std::string_view key, std::string_view step, int most) {
      found.check_number(where.with_key(key), fmt::format("The {} of {}", step, fit_to_show(card.name(), "a card")),
                         most, 0, limits::on_sequence_card);
    };

    found.check_name(where, "A card", card.name());
    if (!card.name().empty() && !names.insert(lower_case(card.name())).second) {
      found.error(where.with_key("name"), fmt::format("Two cards are named {}.", in_quotes(card.name())),
                  "Rename one of them.");
    }
    check_step("move", "move", card.move());
    check_step("enemy_fire", "enemy fire", card.enemy_fire());
    check_step("own_fire", "own fire", card.own_fire());
    check_step("rally", "rally", card.rally());
    check_step("remove_figures", "removal of figures", card.remove_figures());
  }
}

void check_piece_form(const wire::DraftPiece& piece, const Where& where, const wire::SystemKit& kit, Findings& found) {
  const std::string called = fit_to_show(piece.name(), "a " + kit.piece());
  std::vector<std::string> kinds;
  for (const wire::PieceKind& kind : kit.kinds()) {
    kinds.push_back(kind.name());
  }

  if (kit.layout() == wire::LAYOUT_REGIONS) {
    if (std::ranges::count(kinds, piece.kind()) == 0) {
      found.error(where.with_key("type"),
                  fmt::format("{} needs a type of battalion, and {} is none.", called, in_quotes(piece.kind())),
                  suggestion(piece.kind(), kinds));
    }
    return;
  }

  found.check_word(where.with_key(kind_key(kit)), fmt::format("The {} of {}", kind_key(kit), called), piece.kind(),
                   kinds);
  found.check_number(where.with_key("team"), fmt::format("The {} of {}", kit.team(), called), piece.team(), 1,
                     limits::teams_a_side);
  if (piece.cards() != 0) {
    found.check_number(where.with_key("cards"), "The number of cards for " + called, piece.cards(), 1,
                       limits::cards_a_man);
  }
  if (piece.cards() != 0 && !kit.pieces_have_cards()) {
    found.warn(where.with_key("cards"), fmt::format("The cards of {} have no effect in {}.", called, kit.title()),
               "Take them out.");
  }
  if (!piece.has_at() || !is_near_the_table(piece.at())) {
    found.error(where.with_key("at"), fmt::format("{} has no place on the table.", capitalised(called)),
                "Give one, in inches from the north-west corner.");
  }
}

// Orders name pieces by name, so no two in a scenario may share one.
void check_force_form(const wire::DraftSide& force, std::uint32_t side, const wire::SystemKit& kit,
                      std::set<std::string>& names, Findings& found) {
  if (kit.layout() == wire::LAYOUT_AREAS) {
    found.check_number(Where::of_side(side).with_key("divisions"),
                       "The number of divisions for " + fit_to_show(force.name(), "a side"), force.divisions(), 1,
                       limits::divisions_a_side);
    if (!force.pieces().empty()) {
      found.error(Where::of_side(side).with_key("pieces"), "On an island, a side has divisions and no other pieces.",
                  "Take them out.");
    }
    return;
  }

  if (force.divisions() != 0) {
    found.error(Where::of_side(side).with_key("divisions"), "Only an island has divisions.", "Take them out.");
  }
  for (int index = 0; index < force.pieces_size(); ++index) {
    const wire::DraftPiece& piece = force.pieces(index);
    Where where{wire::SUBJECT_KIND_PIECE, index, side};
    where = piece.has_at() ? where.marked_at(piece.at()) : where;

    found.check_name(where, "A " + kit.piece(), piece.name());
    if (!piece.name().empty() && !names.insert(lower_case(piece.name())).second) {
      found.error(where.with_key("name"),
                  fmt::format("Two {} are named {}.", kit.layout() == wire::LAYOUT_REGIONS ? "forces" : "pieces",
                              in_quotes(piece.name())),
                  "Rename one of them.");
    }
    check_piece_form(piece, where, kit, found);
  }
}

}  // namespace

void check_sides_form(const wire::Draft& draft, const wire::SystemKit* kit, Findings& found) {
  if (draft.sides_size() != 2) {
    found.error(Where{}.with_key("side"), fmt::format("A scenario needs two sides. This has {}.", draft.sides_size()),
                "Head each of the two with [[side]].");
  } else if (!draft.sides(0).name().empty() && lower_case(draft.sides(0).name()) == lower_case(draft.sides(1).name())) {
    found.error(Where::of_side(1).with_key("name"), "The two sides need different names.", "Rename one of them.");
  }
  if (draft.has_first_side() && kit != nullptr && kit->layout() == wire::LAYOUT_REGIONS) {
    found.error(Where{}.with_key("first_side"), "No side starts a campaign, since both plan at once.",
                "Take first_side out of the file.");
  } else if (draft.first_side() > 1) {
    found.error(Where{}.with_key("first_side"), "The side that starts is neither of the two.", "Choose it again.");
  } else if (draft.has_first_side() && kit != nullptr && !kit->has_side_that_starts()) {
    found.warn(Where{}.with_key("first_side"), fmt::format("The side that starts has no effect in {}.", kit->title()),
               "Take first_side out of the file.");
  }

  std::set<std::string> names;
  for (int side = 0; side < std::min(draft.sides_size(), 2); ++side) {
    const wire::DraftSide& force = draft.sides(side);
    found.check_name(Where::of_side(side), "A side", force.name());
    found.check_paragraphs(Where::of_side(side).with_key("secret_briefing"), "A secret briefing",
                           force.secret_briefing());
    if (kit != nullptr) {
      check_force_form(force, side, *kit, names, found);
      check_card_set(force.cards(), side, *kit, found);
    }
  }
  if (kit != nullptr) {
    check_card_set(draft.cards(), std::nullopt, *kit, found);
  }
}

}  // namespace sandtable::scenarios
