#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/committing.hpp"
#include "host/links.hpp"
#include "host/requests.hpp"
#include "host/seating.hpp"

// Passing a seat on, and dealing a side's commands afresh.
namespace sandtable::host {
namespace {

Conclude reply_with_invitations(const Call& call) {
  return [call](Room& room, const std::vector<wire::Invitation>& issued) {
    wire::Invitations reply;
    *reply.mutable_game() = summarise(room.game().record, room.game().standing(), &room);
    reply.mutable_invitations()->Add(issued.begin(), issued.end());
    call.answer(&wire::Reply::mutable_invitations, std::move(reply));
  };
}

Successor successor_named(const store::GameRecord& game, const store::Member& sender, const wire::PassSeat& pass) {
  require(pass.has_member() || !pass.bot().empty() || pass.latecomer(),
          "The request does not say who is to have the seat.");
  if (!pass.has_member()) {
    return {.bot = pass.bot()};
  }

  const std::optional<store::Member> member = pass.member() == sender.id ? sender : seated_member(game, pass.member());
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, member.has_value(),
             "A seat can be passed only to someone who sits in this game. Leave it open to invite someone else.");
  return {.member = member};
}

std::string passing_in_words(const store::GameRecord& game, const store::Member& sender, const store::Seat& seat,
                             const Successor& successor) {
  const std::string title = seat_title(game, seat);
  const std::string who = is_umpire(game, sender.id) ? "The umpire" : sender.name;
  if (successor.member && successor.member->id == sender.id) {
    return fmt::format("{} takes {}", who, title);
  }
  return fmt::format("{} passes {} to {}", who, title, successor.name());
}

void pass_seat(Change& change, const store::Member& sender, const wire::PassSeat& pass) {
  const store::GameRecord& game = change.game.record;
  const store::Seat& seat = find_seat(game, pass.seat());

  const bool takes_back = seat.former_holder && seat.former_holder->id == sender.id && pass.member() == sender.id;
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, takes_back || may_fill(game, sender.id, seat),
             "That seat is not yours to pass on.");

  const Successor successor = successor_named(game, sender, pass);
  require_or(wire::REFUSAL_CODE_ILLEGAL, !successor.member || !seat.held_by(successor.member->id),
             fmt::format("{} has that seat already.", successor.name()));

  hand_over(change, seat.id, successor);
  if (pass.latecomer()) {
    change.issued.push_back(fresh_invitation(seat.id));
  }

  wire::Event& event = tell_of_seats(change, passing_in_words(game, sender, seat, successor));
  event.set_reason(is_umpire(game, sender.id) ? checked_reason(pass.reason()) : "");
  if (seat.side) {
    event.set_side(*seat.side);
  }
}

void require_each_command_once(const Game& game, const wire::DealSeats& deal) {
  std::multiset<std::uint32_t> dealt;
  for (const wire::SeatDeal& share : deal.seats()) {
    dealt.insert(share.commands().begin(), share.commands().end());
  }

  for (const wire::Command& command : game.rules->commands(game.now.state)) {
    if (command.side() == deal.side()) {
      require(dealt.erase(command.id()) == 1, "{} must be dealt to exactly one seat.", command.name());
    }
  }
  require(dealt.empty(), "The deal names a command that {} does not have.", side_name(game.record, deal.side()));
}

void require_fair_deal(const Game& game, const wire::DealSeats& deal) {
  require(std::cmp_less_equal(deal.seats_size(), limits::seats_a_side), "A side can have {} seats at most.",
          limits::seats_a_side);
  require(std::ranges::count(deal.seats(), true, &wire::SeatDeal::leader) == 1, "A side needs exactly one leader.");
  require_each_command_once(game, deal);

  SeatIds left_out = seats_of_side(game.record, deal.side());
  for (const wire::SeatDeal& share : deal.seats()) {
    require(!share.has_seat() || std::erase(left_out, share.seat()) == 1,
            "The deal names a seat twice, or one that is not {}'s.", side_name(game.record, deal.side()));
  }
  for (const std::uint32_t id : left_out) {
    require(!find_seat(game.record, id).holder, "The deal leaves out {}, whose seat must be passed on first.",
            players_of(game.record, {id}));
  }
}

void deal_seats(Change& change, const store::Member& sender, const wire::DealSeats& deal) {
  const store::GameRecord& game = change.game.record;
  const std::string& name = side_name(game, deal.side());
  const bool by_umpire = is_umpire(game, sender.id);
  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, by_umpire || leader_of(game, deal.side()).held_by(sender.id),
             fmt::format("Only {}'s leader or the umpire can deal its seats.", name));
  require_fair_deal(change.game, deal);

  std::vector<store::Seat>& seats = change.record().seats;
  std::erase_if(seats, [&](const store::Seat& seat) { return seat.side == deal.side(); });
  change.withdrawn = seats_of_side(game, deal.side());

  std::uint32_t last_id = game.seats.back().id;
  for (const wire::SeatDeal& share : deal.seats()) {
    store::Seat& seat = seats.emplace_back(share.has_seat() ? find_seat(game, share.seat())
                                                            : store::Seat{.id = ++last_id, .side = deal.side()});
    seat.commands.assign(share.commands().begin(), share.commands().end());
    seat.leader = share.leader();

    std::erase(change.withdrawn, seat.id);
    if (!share.has_seat()) {
      change.issued.push_back(fresh_invitation(seat.id));
    }
  }
  std::ranges::sort(seats, {}, &store::Seat::id);

  wire::Event& event = tell_of_seats(change, fmt::format("{} deals {} to {}", by_umpire ? "The umpire" : sender.name,
                                                         name, counted(deal.seats_size(), "seat")));
  event.set_side(deal.side());
  event.set_reason(by_umpire ? checked_reason(deal.reason()) : "");
}

}  // namespace

void serve(Club& club, const Call& call, const wire::PassSeat& pass) {
  const auto draw_up = [sender = call.member(), pass](Change& change) { pass_seat(change, sender, pass); };
  change_once(club, call, pass.id(), draw_up, reply_with_invitations(call));
}

void serve(Club& club, const Call& call, const wire::DealSeats& deal) {
  const auto draw_up = [sender = call.member(), deal](Change& change) { deal_seats(change, sender, deal); };
  change_once(club, call, deal.id(), draw_up, reply_with_invitations(call));
}

}  // namespace sandtable::host
