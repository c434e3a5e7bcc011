#include "host/company.hpp"

#include <map>

#include "host/pace.hpp"
#include "host/timer.hpp"

namespace sandtable::host {
namespace {

bool is_waited_for(const store::GameRecord& game, const stored::Standing& standing, const store::Seat& seat) {
  if (seat.is_umpires()) {
    return is_among(standing.waited_seats(), seat.id);
  }
  if (!seat.side || standing.halt() != wire::HALT_UNSPECIFIED || !is_among(standing.waiting_for(), *seat.side)) {
    return false;
  }

  const auto is_named = [&](std::uint32_t id) { return is_among(standing.waited_seats(), id); };
  return is_named(seat.id) || std::ranges::none_of(seats_of_side(game, *seat.side), is_named);
}

// With hidden movement, an edit may be a secret, so the enemy's commands stay as the scenario has
// them.
std::vector<wire::Command> commands_known_to(const Game& game, rules::Audience audience) {
  std::vector<wire::Command> known = game.rules->commands(game.now.state);
  for (const rules::Side side : rules::both_sides) {
    if (game.standing().hidden_movement() && !rules::knows_secrets_of(audience, side)) {
      std::erase_if(known, [&](const wire::Command& command) { return command.side() == side; });
      const auto& at_start = game.record.info->sides().at(static_cast<int>(side)).commands();
      known.insert(known.end(), at_start.begin(), at_start.end());
    }
  }
  std::ranges::stable_sort(known, {}, &wire::Command::side);
  return known;
}

void show_commands(wire::Company& company, const Game& game, rules::Audience audience) {
  for (wire::Seat& seat : *company.mutable_seats()) {
    seat.clear_commands();
  }

  for (wire::Command& command : commands_known_to(game, audience)) {
    const std::uint32_t commander = seat_with_command(game.record, command).id;
    std::ranges::find(*company.mutable_seats(), commander, &wire::Seat::id)->add_commands(command.id());
    *company.add_commands() = std::move(command);
  }
}

// With hidden movement the standing names no seat, but a side may know which of its own it waits for.
void name_own_waited_seats(wire::Company& company, const Game& game, rules::Audience audience) {
  for (wire::Seat& seat : *company.mutable_seats()) {
    if (seat.waited_for() && !seat.umpire() && rules::knows_secrets_of(audience, seat.side())) {
      seat.set_waited_for(is_among(game.goes.at(seat.side()).waited, seat.id()));
    }
  }
}

// All but the time on the clock.
wire::Proceedings proceedings_for(const Game& game, const Viewer& viewer) {
  const stored::Conduct& conduct = game.conduct();
  const stored::Agenda& agenda = game.agenda.items;

  wire::Proceedings shown;
  shown.set_halt(conduct.halt());
  shown.set_halt_reason(conduct.halt_reason());
  shown.set_real_dice(conduct.real_dice());
  if (conduct.has_clock()) {
    *shown.mutable_clock() = conduct.clock();
  }
  if (agenda.has_proposal()) {
    *shown.mutable_proposal() = agenda.proposal().shown();
  }

  const stored::AwaitedOrder& awaited = agenda.awaited();
  const bool may_know = viewer.umpire || !game.standing().hidden_movement() ||
                        rules::knows_secrets_of(viewer.audience, awaited.given().order().side());
  if (game.awaits_dice() && may_know) {
    *shown.mutable_roll_wanted() = viewer.umpire ? awaited.for_umpire() : awaited.for_all();
  }
  return shown;
}

struct CompanyShown {
  wire::Company company;

  // Unlike the company's own bytes, it stays the same while the clock runs.
  std::shared_ptr<const std::string> mark;
  Frame frame;
};

CompanyShown show_company(Room& room, const Viewer& viewer, std::uint32_t now) {
  const Game& game = room.game();
  const auto is_onlooker = [](const Visitor* watcher) { return watcher->viewer.seats.empty(); };

  CompanyShown shown;
  *shown.company.mutable_seats() = seats_on_wire(game.record, game.standing(), &room);
  shown.company.set_onlookers(std::ranges::count_if(room.watchers(), is_onlooker));
  show_commands(shown.company, game, viewer.audience);
  name_own_waited_seats(shown.company, game, viewer.audience);
  *shown.company.mutable_proceedings() = proceedings_for(game, viewer);
  show_pace(shown.company, game.conduct(), game.agenda.items);

  const stored::Timer& timer = game.agenda.items.timer();
  shown.mark = std::make_shared<const std::string>(shown.company.SerializeAsString() + time_of(timer));
  if (const std::optional<std::uint32_t> left = seconds_left(timer, now)) {
    shown.company.mutable_proceedings()->set_seconds_left(*left);
  }
  return shown;
}

}  // namespace

google::protobuf::RepeatedPtrField<wire::Seat> seats_on_wire(const store::GameRecord& game,
                                                             const stored::Standing& standing, const Room* room) {
  google::protobuf::RepeatedPtrField<wire::Seat> seats;
  for (const store::Seat& seat : game.seats) {
    wire::Seat& shown = *seats.Add();
    shown.set_id(seat.id);
    shown.set_side(seat.side.value_or(0));
    shown.set_umpire(seat.is_umpires());
    shown.set_bot(seat.bot);
    shown.set_name(seat_name(game, seat));
    shown.set_leader(seat.leader);
    shown.set_waited_for(is_waited_for(game, standing, seat));

    for (const wire::Command& command : game.info->sides().at(static_cast<int>(shown.side())).commands()) {
      if (is_among(seat.commands, command.id())) {
        shown.add_commands(command.id());
      }
    }
    if (seat.holder) {
      *shown.mutable_holder() = to_wire(*seat.holder);
      shown.set_online(room != nullptr && room->is_present(seat.holder->id));
    }
    if (seat.former_holder) {
      *shown.mutable_former_holder() = to_wire(*seat.former_holder);
    }
  }
  return seats;
}

wire::Company company_to_tell(Room& room, Visitor& watcher, std::uint32_t now) {
  CompanyShown shown = show_company(room, watcher.viewer, now);
  watcher.company_told = shown.mark;
  return std::move(shown.company);
}

void announce_company(Room& room, std::uint32_t now) {
  std::map<std::pair<rules::Audience, bool>, CompanyShown> versions;

  for (Visitor* watcher : room.watchers()) {
    CompanyShown& shown = versions[{watcher->viewer.audience, watcher->viewer.umpire}];
    if (!shown.mark) {
      shown = show_company(room, watcher->viewer, now);
    }
    if (watcher->company_told && *watcher->company_told == *shown.mark) {
      continue;
    }

    if (!shown.frame) {
      shown.frame = frame_of(&wire::Reply::mutable_company, std::move(shown.company));
    }
    watcher->company_told = shown.mark;
    watcher->connection->push(shown.frame);
  }
}

}  // namespace sandtable::host
