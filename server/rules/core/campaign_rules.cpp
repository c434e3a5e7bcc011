#include "rules/core/campaign_rules.hpp"

#include <algorithm>

namespace sandtable::rules {

const CampaignRules* as_campaign(const Rules& rules) {
  return dynamic_cast<const CampaignRules*>(&rules);
}

Outcome outcome_of(std::uint32_t battle, const Rules& rules, const State& finished,
                   std::span<const state::Blow> blows) {
  const wire::View view = view_for(rules, finished, Audience::all_seeing);
  const wire::Result& result = view.result();

  Outcome outcome{.battle = battle};
  outcome.percent_lost = {result.sides().at(0).percent_lost(), result.sides().at(1).percent_lost()};
  if (result.has_winner()) {
    outcome.winner = result.winner();
  }

  const auto fate_of = [&](PieceId piece) -> Fate& {
    outcome.fates.resize(std::max<std::size_t>(outcome.fates.size(), piece));
    return outcome.fates.at(piece - 1);
  };

  for (const state::Blow& blow : blows) {
    if (blow.killed() && blow.target() != 0) {
      fate_of(blow.target()).killed = true;
    }
    if (blow.killed() && blow.actor() != 0 && blow.target_side() != blow.side()) {
      ++fate_of(blow.actor()).kills;
    }
  }

  // An umpire may have brought a man back.
  for (const wire::Piece& piece : view.pieces()) {
    if (std::ranges::count(piece.roles(), "gone") == 0) {
      fate_of(piece.id()).killed = false;
    }
  }
  return outcome;
}

Step report_outcome(const CampaignRules& rules, const State& state, const Outcome& outcome, Dice dice) {
  State next = state;
  Journal journal;
  journal.forbid_undo();
  rules.take_outcome(next, outcome, dice, journal);
  return step_of(std::move(next), dice, journal);
}

}  // namespace sandtable::rules
