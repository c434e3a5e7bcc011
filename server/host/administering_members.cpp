// What the operator can do about a member: replace his link, or delete him.
#include <spdlog/spdlog.h>

#include <set>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/commission.hpp"
#include "host/committing.hpp"
#include "host/links.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"

namespace sandtable::host {
namespace {

store::Member member_on_roll(store::Reader& reader, const std::string& id) {
  for (store::Membership& membership : reader.memberships()) {
    if (membership.member.id == id) {
      return std::move(membership.member);
    }
  }
  refuse("There is no member {}.", in_quotes(id));
}

// Changes each of a member's games in turn, the oldest first, so that a campaign comes before its battles.
struct RoundOfGames {
  Commission commission;
  std::string member;
  DrawUp draw_up;
  std::function<void()> conclude;
  std::set<std::string> visited;
};

void go_round(const std::shared_ptr<RoundOfGames>& round);

// By way of the loop, since a game that cannot be loaded fails at once, and he may have any number of them.
void go_round_later(const std::shared_ptr<RoundOfGames>& round) {
  round->commission.club.store.post()([round] { round->commission.call.attempt([&] { go_round(round); }); });
}

void change_on_round(const std::shared_ptr<RoundOfGames>& round, const Call& call, Room& room) {
  Club& club = round->commission.club;
  Change change(room.game(), {}, club.now());
  round->draw_up(change);
  if (!change.makes_entry() && !change.reseated) {
    go_round_later(round);
    return;
  }

  const std::vector<wire::Invitation> issued = change.issued;
  commit_change(club, room, call, std::move(change), [round, call, issued](Room& changed) {
    const store::GameRecord& game = changed.game().record;
    for (const wire::Invitation& invitation : issued) {
      const std::string seat = capitalised(seat_title(game, find_seat(game, invitation.seat())));
      round->commission.give_link(fmt::format("{} in {} ({})", seat, game.info->title(), game.id),
                                  "join=" + invitation.secret());
    }
    call.done();
    go_round_later(round);
  });
}

// The operator may know the cause.
std::shared_ptr<Room> room_on_round(Club& club, const std::string& game) {
  try {
    return club.rooms.open(club.store.read().game(game).value());
  } catch (const std::exception& error) {
    refuse("It is damaged: {}.", error.what());
  }
}

// The list is read afresh each time, since a campaign may open a battle meanwhile.
void go_round(const std::shared_ptr<RoundOfGames>& round) {
  Club& club = round->commission.club;
  std::vector<std::string> games = club.store.read().games_of(round->member);
  std::erase_if(games, [&](const std::string& game) { return round->visited.contains(game); });
  if (games.empty()) {
    round->conclude();
    return;
  }

  const std::string& game = *round->visited.insert(games.back()).first;
  const Call call = Call::unasked([round, game](const std::string& reason) {
    round->commission.note(fmt::format("Game {} could not be told. {}", game, reason));
    go_round_later(round);
  });
  call.attempt([&] {
    room_on_round(club, game)->take_turn(call, [round, call](Room& room) { change_on_round(round, call, room); });
  });
}

void cut_off(Club& club, const std::string& member) {
  for (const auto& [connection, visitor] : club.visitors) {
    if (visitor->member_id() == member) {
      visitor->connection->hang_up();
    }
  }
}

// His games are changed only once no old link can open them.
void change_links_then_games(RoundOfGames round, const std::optional<std::string>& new_hash) {
  const auto shared = std::make_shared<RoundOfGames>(std::move(round));
  shared->commission.club.store.write(
      [member = shared->member, new_hash](store::Transaction& transaction) {
        transaction.replace_member_links(member, new_hash);
      },
      shared->commission.call.once_committed([shared] {
        cut_off(shared->commission.club, shared->member);
        go_round(shared);
      }));
}

void announce_new_link(Change& change, const store::Member& member) {
  if (!change.game.standing().finished() && seated_member(change.game.record, member.id)) {
    change.note(stored::ENTRY_KIND_NOTICE);
    change.tell(rules::everyone, "seat", fmt::format("{} is given a new personal link", member.name))
        .set_detail("Whoever runs the club has replaced it, and the old one no longer works");
  }
}

// Otherwise only the operator's invitation could ever fill it.
void let_opponents_fill(store::GameRecord& game, store::Seat& seat) {
  const auto can_fill = [&](const store::Seat& other) {
    return other.holder && (other.is_umpires() || other.side == seat.side);
  };
  seat.untouched = seat.side && std::ranges::none_of(game.seats, can_fill);
}

// Gives their titles.
std::vector<std::string> open_his_seats(Change& change, const std::string& member) {
  const Game& game = change.game;
  if (is_umpire(game.record, member)) {
    change.agenda.clear_awaited();
  }

  SeatIds opened;
  std::vector<std::string> titles;
  for (const store::Seat& seat : game.record.seats) {
    if (seat.held_by(member)) {
      hand_over(change, seat.id, {});
      opened.push_back(seat.id);
      titles.push_back(seat_title(game.record, seat));
    }
  }

  // A battle's seats follow its campaign's.
  for (store::Seat& seat : change.record().seats) {
    if (is_among(opened, seat.id) && !game.standing().finished() && !game.record.origin) {
      let_opponents_fill(change.record(), seat);
      change.issued.push_back(fresh_invitation(seat.id));
    }
  }
  return titles;
}

// Nothing may name him, or the game's seating could never be stored again.
void forget_sitter(store::GameRecord& game, const std::string& member) {
  std::erase_if(game.sitters, [&](const store::Sitter& sitter) { return sitter.member.id == member; });
  for (store::Seat& seat : game.seats) {
    for (std::optional<store::Member>* named : {&seat.holder, &seat.former_holder}) {
      if (*named && (*named)->id == member) {
        named->reset();
      }
    }
  }
}

void strike_from_game(Change& change, const store::Member& member) {
  const std::vector<std::string> seats = open_his_seats(change, member.id);
  forget_sitter(change.record(), member.id);

  auto& books = *change.agenda.mutable_standing_books();
  const auto is_his = [&](const stored::StandingBook& book) { return book.member() == member.id; };
  books.erase(std::remove_if(books.begin(), books.end(), is_his), books.end());

  const bool takes_entry = !change.game.standing().finished() && !change.agenda.awaited().used_seed() &&
                           change.entry.number() <= limits::entries_in_game;
  if (!seats.empty() && takes_entry) {
    tell_of_seats(change, fmt::format("{} has left the club", member.name))
        .set_detail(fmt::format("{} {} open", capitalised(listed(seats)), seats.size() == 1 ? "is" : "are"));
  }
}

// A game that was loaded again since its turn on the round has him back among its sitters.
void strike_from_rooms(Club& club, const std::vector<std::string>& games, const std::string& member) {
  for (const std::string& game : games) {
    if (const std::shared_ptr<Room> room = club.rooms.find(game)) {
      forget_sitter(room->game().record, member);
    }
  }
}

void strike_from_roll(const Commission& commission, const store::Member& member) {
  const auto conclude = [commission, member, games = commission.club.store.read().games_of(member.id)] {
    strike_from_rooms(commission.club, games, member.id);
    spdlog::info("Member {} was deleted by the operator", member.id);
    commission.note(fmt::format("{} ({}) is deleted.", member.name, member.id));
    commission.finish();
  };
  commission.club.store.write([member](store::Transaction& transaction) { transaction.delete_member(member.id); },
                              commission.call.once_committed(conclude));
}

}  // namespace

void delete_member(const Commission& commission, const std::string& member) {
  const store::Member leaver = member_on_roll(commission.club.store.read(), member);
  const auto draw_up = [leaver](Change& change) { strike_from_game(change, leaver); };
  const auto conclude = [commission, leaver] { strike_from_roll(commission, leaver); };
  change_links_then_games({commission, member, draw_up, conclude}, std::nullopt);
}

void replace_personal_link(const Commission& commission, const std::string& member) {
  const store::Member loser = member_on_roll(commission.club.store.read(), member);
  const std::string secret = fresh_secret();

  const auto draw_up = [loser](Change& change) { announce_new_link(change, loser); };
  const auto conclude = [commission, loser, secret] {
    spdlog::info("The link of member {} was replaced by the operator", loser.id);
    commission.note(fmt::format("Send this link to {}, and to nobody else. The old one no longer works.", loser.name));
    commission.give_link("", "me=" + secret);
    commission.finish();
  };
  change_links_then_games({commission, member, draw_up, conclude}, secret_hash(secret));
}

}  // namespace sandtable::host
