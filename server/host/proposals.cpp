#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "host/committing.hpp"
#include "host/requests.hpp"
#include "host/rewind.hpp"
#include "host/seating.hpp"
#include "host/watching.hpp"

// What players who have no umpire, or have lost him, can do by agreement.
namespace sandtable::host {
namespace {

bool has_other_player(const store::GameRecord& game, const store::Seat& seat) {
  return std::ranges::any_of(game.seats, [&](const store::Seat& other) {
    return other.side == seat.side && other.holder && other.holder != seat.holder;
  });
}

Successor replacement_in(const store::GameRecord& game, const wire::Replacement& replacement) {
  const store::Seat& seat = find_seat(game, replacement.seat());
  if (seat.is_umpires()) {
    require_or(wire::REFUSAL_CODE_ILLEGAL, seat.holder && replacement.latecomer(),
               "An absent umpire's seat can only be left open.");
    return {};
  }

  require_or(wire::REFUSAL_CODE_ILLEGAL, seat.bot.empty(), "That is not a player's seat.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, !replacement.latecomer() || has_other_player(game, seat),
             "Nobody would be left on that side to invite a latecomer. Propose the computer.");

  if (replacement.has_teammate()) {
    require_or(wire::REFUSAL_CODE_ILLEGAL,
               commands(game, replacement.teammate(), *seat.side) && !seat.held_by(replacement.teammate()),
               "Only another player of the same side can take that seat over.");
    return {.member = seated_member(game, replacement.teammate())};
  }

  require(replacement.has_bot() || replacement.latecomer(), "The request does not say who is to have the seat.");
  return {.bot = replacement.has_bot() ? bots::find_bot(replacement.bot()).name() : ""};
}

bool is_holder_at_table(const Room& room, const store::Seat& seat) {
  return seat.holder && room.is_present(seat.holder->id);
}

void drop_proposal(Change& change, std::string text) {
  change.note(stored::ENTRY_KIND_NOTICE);
  change.tell(rules::everyone, "note", std::move(text)).set_detail(change.agenda.proposal().shown().text());
  change.agenda.clear_proposal();
}

void replace_absentee(Change& change, const Room& room, const wire::Replacement& replacement) {
  const store::GameRecord& game = change.game.record;
  const store::Seat& seat = find_seat(game, replacement.seat());
  if (is_holder_at_table(room, seat)) {
    drop_proposal(change, fmt::format("{} is back, and keeps the seat", players_of(game, {seat.id})));
    return;
  }

  const Successor successor = replacement_in(game, replacement);
  if (seat.is_umpires()) {
    // An order that waited for his dice is given again.
    change.agenda.clear_awaited();
    hand_over(change, seat.id, successor);
    tell_of_seats(change, "By agreement, the game goes on without its umpire");
    return;
  }

  hand_over(change, seat.id, successor);
  tell_of_seats(change, fmt::format("By agreement, {} passes to {}", seat_title(game, seat), successor.name()))
      .set_side(seat.side.value_or(0));
}

void carry_if_agreed(Change& change, store::Reader& reader, const Room& room) {
  const stored::OpenProposal proposal = change.agenda.proposal();
  if (!proposal.shown().yet_to_agree().empty()) {
    return;
  }

  if (proposal.has_replacement()) {
    replace_absentee(change, room, proposal.replacement());
  } else {
    rewind_to(change, reader, reader.entry(change.game.record.key, proposal.back_to_entry()), "The players take", "");
  }
}

// Otherwise a player could replace his opponent, and then take back whatever he liked.
void require_both_sides_heard(const store::GameRecord& game) {
  for (const store::Seat& seat : game.seats) {
    if (seat.side && !seat.holder && seat.former_holder && !has_other_player(game, seat)) {
      require_or(wire::REFUSAL_CODE_ILLEGAL, seated_member(game, seat.former_holder->id).has_value(),
                 fmt::format("{} must be back in the game to agree to that.", seat.former_holder->name));
    }
  }
}

// Everyone is shown the proposal, so it says only what onlookers know.
void move_to_rewind(stored::OpenProposal& proposal, store::Reader& reader, const Game& game, const Visitor& proposer,
                    const wire::Rewind& asked) {
  require_both_sides_heard(game.record);
  const stored::Entry target = rewind_target(reader, game, proposer.viewer.audience, asked.to_update());
  proposal.set_back_to_entry(target.number());

  const wire::RewindCost cost = rewind_cost(reader, game, rules::Audience::onlookers, target);
  wire::Proposal& shown = *proposal.mutable_shown();
  *shown.mutable_text() += fmt::format("go back to {}.", stage_in_words(target));
  shown.add_warnings(cost.summary());
  shown.mutable_warnings()->MergeFrom(cost.revealed());
}

void move_to_replace(stored::OpenProposal& proposal, Room& room, const wire::Replacement& asked) {
  const store::GameRecord& game = room.game().record;
  const Successor successor = replacement_in(game, asked);
  const store::Seat& seat = find_seat(game, asked.seat());
  require_or(wire::REFUSAL_CODE_ILLEGAL, !is_holder_at_table(room, seat),
             fmt::format("{} is at the table, and can pass the seat on without a vote.", players_of(game, {seat.id})));

  require_or(wire::REFUSAL_CODE_ILLEGAL, !room.game().standing().finished(), "The game is over.");
  require_or(wire::REFUSAL_CODE_ILLEGAL,
             !room.game().conduct().pace().correspondence() || seat.is_umpires() || has_other_player(game, seat),
             "In a game by correspondence, an opponent is often away. Set a deadline instead.");

  *proposal.mutable_replacement() = asked;
  wire::Proposal& shown = *proposal.mutable_shown();
  *shown.mutable_text() += seat.is_umpires() ? "go on without the umpire."
                                             : fmt::format("pass {} to {}.", seat_title(game, seat), successor.name());
  if (seat.holder) {
    shown.add_warnings(fmt::format("{} is not asked, and can take the seat back.", seat.holder->name));
  }
}

void ask_the_others(stored::OpenProposal& proposal, const store::GameRecord& game) {
  wire::Proposal& shown = *proposal.mutable_shown();
  for (const store::Seat& seat : game.seats) {
    if (!seat.holder || seat.holder->id == shown.proposer()) {
      continue;
    }

    const std::string& member = seat.holder->id;
    const bool is_absentee =
        proposal.has_replacement() && find_seat(game, proposal.replacement().seat()).held_by(member);
    if (!is_absentee && std::ranges::count(shown.yet_to_agree(), member) == 0) {
      shown.add_yet_to_agree(member);
    }
  }
}

void make_proposal(Change& change, store::Reader& reader, Room& room, const Call& call, const wire::Propose& propose) {
  const Game& game = change.game;
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, seated_member(game.record, change.author.member).has_value(),
             "Only a player can propose that.");

  const bool is_about_umpire =
      propose.has_replacement() && find_seat(game.record, propose.replacement().seat()).is_umpires();
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, is_about_umpire || !has_umpire(game.record),
             "This game has an umpire. Ask him.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, !change.agenda.has_proposal(), "Another proposal is waiting for an answer.");

  change.agenda.set_proposals_made(change.agenda.proposals_made() + 1);
  stored::OpenProposal& proposal = *change.agenda.mutable_proposal();
  proposal.set_lapses_at(change.entry.time() + limits::proposal_seconds);
  proposal.mutable_shown()->set_number(change.agenda.proposals_made());
  proposal.mutable_shown()->set_proposer(change.author.member);
  proposal.mutable_shown()->set_text(fmt::format("{} proposes to ", call.member().name));

  if (propose.has_rewind()) {
    move_to_rewind(proposal, reader, game, call.visitor(), propose.rewind());
  } else {
    move_to_replace(proposal, room, propose.replacement());
  }
  ask_the_others(proposal, game.record);
  carry_if_agreed(change, reader, room);
}

void cast_vote(Change& change, store::Reader& reader, const Room& room, const store::Member& voter, bool agrees) {
  wire::Proposal& shown = *change.agenda.mutable_proposal()->mutable_shown();
  if (!agrees) {
    const bool is_his = shown.proposer() == voter.id;
    drop_proposal(change, fmt::format("{} {} a proposal", voter.name, is_his ? "withdraws" : "turns down"));
    return;
  }

  auto& waiting = *shown.mutable_yet_to_agree();
  waiting.erase(std::remove(waiting.begin(), waiting.end(), voter.id), waiting.end());
  carry_if_agreed(change, reader, room);
}

}  // namespace

void serve(Club& club, const Call& call, const wire::Propose& propose) {
  require(propose.has_rewind() || propose.has_replacement(), "The request proposes nothing.");
  change_once(club, call, propose.id(), [&club, call, propose, room = &watched_room(call)](Change& change) {
    make_proposal(change, club.store.read(), *room, call, propose);
  });
}

void serve(Club& club, const Call& call, const wire::Vote& vote) {
  watched_room(call).take_turn(call, [&club, call, vote](Room& room) {
    const Game& game = room.game();
    const std::optional<store::Member> voter = seated_member(game.record, call.visitor().sitter_id());
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, voter.has_value(), "Only a player can vote.");

    // It has been settled, perhaps by an earlier sending of this vote.
    const stored::Agenda& agenda = game.agenda.items;
    if (!agenda.has_proposal() || agenda.proposal().shown().number() != vote.proposal()) {
      require_or(wire::REFUSAL_CODE_NOT_ALLOWED, vote.proposal() >= 1 && vote.proposal() <= agenda.proposals_made(),
                 "There is no such proposal.");
      call.done();
      return;
    }

    Change change(game, {voter->id}, club.now());
    cast_vote(change, club.store.read(), room, *voter, vote.agree());
    commit_change(club, room, call, std::move(change), [call](Room& /*committed*/) { call.done(); });
  });
}

}  // namespace sandtable::host
