#include "host/pace.hpp"

#include "common/text.hpp"
#include "host/committing.hpp"
#include "host/deadlines.hpp"
#include "host/requests.hpp"

namespace sandtable::host {
namespace {

std::string days_in_words(std::uint32_t days) {
  return counted(static_cast<int>(days), "day");
}

bool is_only_player_of(const store::GameRecord& game, const std::string& member, rules::Side side) {
  const auto is_anothers = [&](const store::Seat& seat) {
    return seat.side == side && seat.holder && !seat.held_by(member);
  };
  return commands(game, member, side) && std::ranges::none_of(game.seats, is_anothers);
}

// Whoever did not choose the new limit keeps the old one until he has been at the table. Gives the longest grace.
std::uint32_t grant_grace(Change& change) {
  const std::uint32_t had = days_for_move(change.game.conduct());
  auto& grace = *change.agenda.mutable_deadlines()->mutable_days_of_grace();
  grace.Resize(static_cast<int>(rules::both_sides.size()), 0);

  for (const rules::Side side : rules::both_sides) {
    std::uint32_t& days = grace.at(static_cast<int>(side));
    days = is_only_player_of(change.game.record, change.author.member, side)
               ? 0
               : std::max(days, had == 0 ? limits::days_of_grace : had);
  }
  return std::ranges::max(grace);
}

std::string limit_in_words(std::uint32_t days, std::uint32_t grace) {
  if (days == 0) {
    return "There are no deadlines";
  }

  const std::string limit = fmt::format("Each move has {}", days_in_words(days));
  return grace <= days ? limit
                       : fmt::format("{}. Until the others have next moved, they have {}", limit, days_in_words(grace));
}

void change_pace(Change& change, const store::Member& sender, const wire::Pace& pace) {
  const Game& game = change.game;
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, seated_member(game.record, sender.id).has_value(),
             "Only a player or the umpire can change the pace of a game.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, !game.standing().finished(), "The game is over.");

  const wire::Pace& was = game.conduct().pace();
  if (was.correspondence() == pace.correspondence() && was.days() == pace.days()) {
    return;
  }

  std::string_view deed = pace.correspondence() ? "changes the game to correspondence" : "changes the game to live";
  if (was.correspondence() && pace.correspondence()) {
    deed = "changes the deadlines";
  }

  const std::uint32_t grace = grant_grace(change);
  change.note(stored::ENTRY_KIND_NOTICE);
  *change.conduct().mutable_pace() = pace;
  change.tell(rules::everyone, "note", fmt::format("{} {}", sender.name, deed))
      .set_detail(pace.correspondence() ? limit_in_words(pace.days(), grace) : "");
}

bool has_run_out_of_time(const Game& game, rules::Side side) {
  const stored::TimedMove* move = timed_move_of(game.agenda.items.deadlines(), side);
  return move != nullptr && move->overdue();
}

// The rules know no way to lose on time, so the late side is made to concede.
void claim_game(Change& change, const store::Member& claimant, rules::Side late) {
  const Game& game = change.game;
  require_or(wire::REFUSAL_CODE_ILLEGAL, !has_run_out_of_time(game, rules::enemy_of(late)),
             "Your own time has run out too. Make your move first.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, !game.awaits_dice(), "The table is waiting for the umpire's dice.");

  wire::Order& order = *change.entry.mutable_order();
  order.set_side(late);
  order.set_verb("concede");

  change.tell(rules::everyone, "note", fmt::format("{} claims the game", claimant.name))
      .set_detail(fmt::format("{}'s time has run out", side_name(game.record, late)));
  change.take(stored::ENTRY_KIND_ORDER, rules::play(*game.rules, game.now.state, order, change.dice()));
}

void call_in_bot(Change& change, const store::Member& chaser, rules::Side late) {
  const std::string& name = side_name(change.game.record, late);
  change.note(stored::ENTRY_KIND_NOTICE);
  change.agenda.mutable_deadlines()->set_chased(late);
  change.tell(rules::everyone, "note", fmt::format("{} asks the computer to move for {}", chaser.name, name))
      .set_detail(fmt::format("{}'s time has run out", name));
}

void chase_opponent(Change& change, const store::Member& chaser, bool claims) {
  const std::vector<rules::Side> sides = sides_held(change.game.record, chaser.id);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, sides.size() == 1, "Only a player of the other side can do that.");

  const rules::Side late = rules::enemy_of(sides.front());
  require_or(wire::REFUSAL_CODE_ILLEGAL, has_run_out_of_time(change.game, late),
             fmt::format("{}'s time has not run out.", side_name(change.game.record, late)));

  if (claims) {
    claim_game(change, chaser, late);
  } else {
    call_in_bot(change, chaser, late);
  }
}

}  // namespace

wire::Pace checked_pace(const wire::Pace& asked) {
  require(asked.days() <= limits::days_for_move, "A move can be allowed {} days at most.", limits::days_for_move);

  wire::Pace pace;
  pace.set_correspondence(asked.correspondence());
  pace.set_days(asked.correspondence() ? asked.days() : 0);
  return pace;
}

std::uint32_t days_for_move(const stored::Conduct& conduct) {
  // An imported game may name any number.
  return conduct.pace().correspondence() ? std::min(conduct.pace().days(), limits::days_for_move) : 0;
}

void take_pace_from_campaign(Game& battle, const Game& campaign) {
  *battle.now.entry.mutable_conduct()->mutable_pace() = campaign.conduct().pace();

  auto grace = campaign.agenda.items.deadlines().days_of_grace();
  if (battle.record.origin.value().reversed()) {
    std::reverse(grace.begin(), grace.end());
  }
  *battle.agenda.items.mutable_deadlines()->mutable_days_of_grace() = std::move(grace);
}

void serve(Club& club, const Call& call, const wire::SetPace& asked) {
  change_once(club, call, asked.id(), [sender = call.member(), pace = checked_pace(asked.pace())](Change& change) {
    change_pace(change, sender, pace);
  });
}

void serve(Club& club, const Call& call, const wire::Chase& chase) {
  change_once(club, call, chase.id(), [sender = call.member(), claims = chase.claim()](Change& change) {
    chase_opponent(change, sender, claims);
  });
}

}  // namespace sandtable::host
