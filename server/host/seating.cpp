#include "host/seating.hpp"

#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/call.hpp"

namespace sandtable::host {
namespace {

store::Sitter& sitter_for(store::GameRecord& game, const store::Member& member) {
  const auto known =
      std::ranges::find_if(game.sitters, [&](const auto& sitter) { return sitter.member.id == member.id; });
  if (known != game.sitters.end()) {
    return *known;
  }

  require_or(wire::REFUSAL_CODE_NOT_ALLOWED, game.sitters.size() < limits::sitters_in_game,
             "This game has had as many players as one game can.");
  return game.sitters.emplace_back(store::Sitter{member});
}

void sit_down(store::GameRecord& game, store::Seat& seat, const store::Member& member) {
  seat.holder = member;
  seat.untouched = false;
  sitter_for(game, member).sides |= seat.side ? 1U << *seat.side : 0;
}

store::Seat& seat_to_change(Change& change, std::uint32_t id) {
  return *std::ranges::find(change.record().seats, find_seat(change.record(), id).id, &store::Seat::id);
}

// Updates are counted for each point of view, so the numbers that he has had mean nothing in a new one.
void note_new_eyes(Change& change, const store::Member& member) {
  if (audience_of_member(change.game.record, member.id) != audience_of_member(change.record(), member.id)) {
    sitter_for(change.record(), member).reseated_at_update = std::ranges::max(change.game.now.entry.updates());
  }
}

// Someone who crosses the table cannot then take back a seat on the side that he left, and so see both.
void end_other_claims(store::GameRecord& game, const store::Member& member, const store::Seat& taken) {
  for (store::Seat& seat : game.seats) {
    if (seat.former_holder && seat.former_holder->id == member.id && seat.side != taken.side) {
      seat.former_holder.reset();
    }
  }
}

// Nor can someone who sits elsewhere take the seat back from its new holder.
void end_claim_from_across(const store::GameRecord& game, store::Seat& seat) {
  const auto is_his_elsewhere = [&](const store::Seat& other) {
    return other.side != seat.side && other.held_by(seat.former_holder->id);
  };
  if (seat.former_holder && std::ranges::any_of(game.seats, is_his_elsewhere)) {
    seat.former_holder.reset();
  }
}

void end_umpires_measures(Change& change) {
  require_or(wire::REFUSAL_CODE_ILLEGAL, !change.agenda.has_awaited(),
             "Finish the roll that the table is waiting for first.");
  lift_umpires_measures(change.conduct());
}

// A side's first seat has the side's number, and leads it.
void add_planned_seat(store::GameRecord& game, const wire::SeatPlan& plan, std::uint32_t& next_id) {
  require(plan.side() < rules::both_sides.size(), "There is no side {}.", plan.side());
  require(plan.bot().empty() || !plan.umpire(), "The computer cannot be the umpire.");
  require(plan.bot().empty() || !plan.own(), "A seat cannot be both yours and the computer's.");
  require(!plan.umpire() || std::ranges::none_of(game.seats, &store::Seat::is_umpires),
          "A game can have only one umpire.");

  store::Seat seat{.bot = plan.bot().empty() ? "" : bots::find_bot(plan.bot()).name(), .untouched = plan.bot().empty()};
  if (!plan.umpire()) {
    const int dealt = game.info->sides().at(static_cast<int>(plan.side())).commands_size();
    const std::size_t most = std::clamp<std::size_t>(dealt, 1, limits::seats_a_side);
    const std::size_t so_far = seats_of_side(game, plan.side()).size();
    require(so_far < most, "{} can have {} at most.", side_name(game, plan.side()),
            counted(static_cast<int>(most), "seat"));

    seat.side = plan.side();
    seat.leader = so_far == 0;
  }
  seat.id = seat.leader ? plan.side() : next_id++;
  game.seats.push_back(std::move(seat));
}

std::vector<wire::SeatPlan> plans_in(const wire::CreateGame& create) {
  std::vector<wire::SeatPlan> plans(create.seats().begin(), create.seats().end());
  const auto leaders_plan = [&](rules::Side side) {
    return std::ranges::find_if(plans, [&](const auto& plan) { return !plan.umpire() && plan.side() == side; });
  };

  for (const rules::Side side : rules::both_sides) {
    if (leaders_plan(side) == plans.end()) {
      plans.emplace_back().set_side(side);
    }
  }
  for (const rules::Side side : create.own_sides()) {
    require(side < rules::both_sides.size(), "There is no side {}.", side);
    leaders_plan(side)->set_own(true);
  }
  return plans;
}

void deal_in_turn(store::GameRecord& game, rules::Side side) {
  const SeatIds seats = seats_of_side(game, side);
  std::size_t dealt = 0;
  for (const wire::Command& command : game.info->sides().at(static_cast<int>(side)).commands()) {
    std::ranges::find(game.seats, seats.at(dealt++ % seats.size()), &store::Seat::id)->commands.push_back(command.id());
  }
}

}  // namespace

void seat_new_game(store::GameRecord& game, const wire::CreateGame& create,
                   const std::optional<store::Member>& creator) {
  std::uint32_t next_id = rules::both_sides.size();
  for (const wire::SeatPlan& plan : plans_in(create)) {
    add_planned_seat(game, plan, next_id);
    if (plan.own()) {
      require_or(wire::REFUSAL_CODE_NOT_ALLOWED, creator.has_value(),
                 "Only a member can take a seat. Give your name first, or open your personal link.");
      sit_down(game, game.seats.back(), *creator);
    }
  }

  std::ranges::sort(game.seats, {}, &store::Seat::id);
  for (const rules::Side side : rules::both_sides) {
    deal_in_turn(game, side);
  }
}

bool may_fill(const store::GameRecord& game, const std::string& member, const store::Seat& seat) {
  if (is_umpire(game, member) || seat.held_by(member)) {
    return true;
  }
  if (seat.holder) {
    return false;
  }

  const bool was_his = seat.former_holder && seat.former_holder->id == member;
  if (was_his || (seat.side && commands(game, member, *seat.side))) {
    return true;
  }

  // The creator has had its invitation anyway. A player may find an opponent while that side has nobody, unless he
  // could then sit down there himself and read the secrets that the scenario gives it.
  const auto is_untouched = [&](std::uint32_t id) { return find_seat(game, id).untouched; };
  const bool is_deserted = seat.side && std::ranges::all_of(seats_of_side(game, *seat.side), is_untouched);
  return seat.untouched &&
         (game.creator == member || (is_deserted && !game.info->has_secrets() && seated_member(game, member)));
}

std::string Successor::name() const {
  if (member) {
    return member->name;
  }
  return bot.empty() ? "a latecomer" : "the computer";
}

void hand_over(Change& change, std::uint32_t seat_id, const Successor& successor) {
  store::Seat& seat = seat_to_change(change, seat_id);
  require(successor.bot.empty() || !seat.is_umpires(), "The computer cannot be the umpire.");
  if (seat.is_umpires() && !successor.member) {
    end_umpires_measures(change);
  }

  const std::optional<store::Member> last_holder = std::exchange(seat.holder, std::nullopt);
  const bool is_taken_back = successor.member && seat.former_holder && seat.former_holder->id == successor.member->id;
  if (last_holder && !is_taken_back) {
    seat.former_holder = last_holder;
  }
  seat.bot = successor.bot.empty() ? "" : bots::find_bot(successor.bot).name();
  seat.untouched = false;

  if (successor.member) {
    fill_seat(change, seat_id, *successor.member);
  }
  if (last_holder) {
    note_new_eyes(change, *last_holder);
  }
  change.withdrawn.push_back(seat_id);
}

void fill_seat(Change& change, std::uint32_t seat_id, const store::Member& member) {
  store::Seat& seat = seat_to_change(change, seat_id);
  const bool crosses = seat.side && !commands(change.game.record, member.id, *seat.side);
  const bool takes_back = seat.former_holder && seat.former_holder->id == member.id;
  if (takes_back) {
    seat.former_holder.reset();
  } else if (crosses) {
    end_other_claims(change.record(), member, seat);
  }

  end_claim_from_across(change.record(), seat);
  sit_down(change.record(), seat, member);
  note_new_eyes(change, member);

  // It was put to other people.
  change.agenda.clear_proposal();
}

void admit_holders(store::GameRecord& game) {
  for (store::Seat& seat : game.seats) {
    if (const std::optional<store::Member> holder = seat.holder) {
      sit_down(game, seat, *holder);
    }
  }
}

void note_everyones_eyes(Change& change) {
  for (const store::Sitter& sitter : change.record().sitters) {
    note_new_eyes(change, sitter.member);
  }
}

void lift_umpires_measures(stored::Conduct& conduct) {
  conduct.clear_halt();
  conduct.clear_halt_reason();
  conduct.clear_real_dice();
  conduct.clear_clock();
}

wire::Event& tell_of_seats(Change& change, std::string text) {
  change.entry.set_kind(stored::ENTRY_KIND_SEATS);
  change.agenda.clear_proposal();
  return change.tell(rules::everyone, "seat", std::move(text));
}

}  // namespace sandtable::host
