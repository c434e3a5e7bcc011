#include "host/lobby.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "host/battles.hpp"
#include "host/company.hpp"
#include "host/pace.hpp"
#include "rules/core/referee.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

bool waits_for_member(const wire::GameSummary& game, const std::string& member) {
  return !game.finished() && std::ranges::any_of(game.seats(), [&](const wire::Seat& seat) {
    return seat.waited_for() && seat.has_holder() && seat.holder().id() == member;
  });
}

// Of too many, those that wait for him are the last to be left out.
void put_latest_first(google::protobuf::RepeatedPtrField<wire::GameSummary>& games, const std::string& member) {
  const auto is_later = [](const auto* one, const auto* other) { return one->played_at() > other->played_at(); };
  std::stable_sort(games.pointer_begin(), games.pointer_end(), is_later);
  if (std::cmp_less_equal(games.size(), limits::games_in_lobby)) {
    return;
  }

  std::stable_partition(games.pointer_begin(), games.pointer_end(),
                        [&](const auto* game) { return waits_for_member(*game, member); });
  while (std::cmp_greater(games.size(), limits::games_in_lobby)) {
    games.RemoveLast();
  }
  std::stable_sort(games.pointer_begin(), games.pointer_end(), is_later);
}

std::set<std::string> members_of(const store::GameRecord& game) {
  std::set<std::string> members{game.creator};
  for (const store::Sitter& sitter : game.sitters) {
    members.insert(sitter.member.id);
  }
  members.erase("");
  return members;
}

}  // namespace

wire::ScenarioInfo describe_with_commands(const state::Scenario& scenario, const std::vector<wire::Command>& dealt) {
  wire::ScenarioInfo info = scenarios::describe(scenario);
  for (const wire::Command& command : dealt) {
    *info.mutable_sides(static_cast<int>(command.side()))->add_commands() = command;
  }
  return info;
}

wire::GameSummary summarise(const store::GameRecord& game, const stored::Standing& standing, const Room* room) {
  wire::GameSummary summary;
  summary.set_id(game.id);
  *summary.mutable_scenario() = *game.info;
  *summary.mutable_seats() = seats_on_wire(game, standing, room);
  summary.set_stage(standing.stage());
  if (standing.halt() == wire::HALT_UNSPECIFIED) {
    *summary.mutable_waiting_for() = standing.waiting_for();
  } else {
    *summary.mutable_stage() += standing.halt() == wire::HALT_PAUSED ? ", paused" : ", adjourned";
  }
  if (game.origin) {
    *summary.mutable_campaign() = link_to_campaign(game);
  }
  summary.set_finished(standing.finished());
  summary.set_played_at(standing.played_at());
  return summary;
}

wire::Lobby Lobby::enter(Visitor& visitor) {
  const std::string member = visitor.member_id();
  if (!boards_.contains(member)) {
    boards_.emplace(member, Board{read_list(member)});
  }

  Board& board = boards_.at(member);
  board.readers.insert(&visitor);
  return board.list;
}

bool Lobby::leave(const Visitor& visitor) {
  const auto board = boards_.find(visitor.member_id());
  if (board == boards_.end() || board->second.readers.erase(&visitor) == 0) {
    return false;
  }

  if (board->second.readers.empty()) {
    boards_.erase(board);
  }
  return true;
}

void Lobby::recognise(Visitor& visitor, store::Member member) {
  const bool was_here = leave(visitor);
  visitor.member = std::move(member);
  if (was_here) {
    enter(visitor);
  }
}

void Lobby::game_changed(const store::GameRecord& game) {
  std::set<std::string> changed;
  show_on_boards(game, changed);
  send_boards(changed);
}

void Lobby::games_changed(const std::vector<std::string>& games) {
  std::set<std::string> changed;
  for (const std::string& id : games) {
    try {
      const std::shared_ptr<Room> room = rooms_.find(id);
      show_on_boards(room ? room->game().record : reader_.game(id).value(), changed);
    } catch (const std::exception& error) {
      spdlog::error("Game {} cannot be listed: {}", id, error.what());
    }
  }
  send_boards(changed);
}

void Lobby::show_on_boards(const store::GameRecord& game, std::set<std::string>& changed) {
  std::optional<wire::GameSummary> listing;
  for (const std::string& member : members_of(game)) {
    const auto board = boards_.find(member);
    if (board == boards_.end()) {
      continue;
    }

    if (!listing) {
      listing = listing_of(game);
    }
    if (board->second.show(*listing, member)) {
      changed.insert(member);
    }
  }
}

// A holiday changes each of a member's games in a commit of its own, and a whole list for each would choke his line.
void Lobby::send_boards(const std::set<std::string>& members) {
  constexpr Debt::Clock::duration second = std::chrono::seconds(1);

  for (const std::string& member : members) {
    Board& board = boards_.at(member);
    const auto bytes = static_cast<std::int64_t>(board.list.ByteSizeLong());
    const Debt::Clock::duration price = second * bytes / std::int64_t{limits::lobby_bytes_a_second};

    if (board.bytes_sent.add_within(price, second, Debt::Clock::now())) {
      board.send();
    } else if (!std::exchange(board.sending_is_posted, true)) {
      send_board_soon(member);
    }
  }
}

void Lobby::send_board_soon(const std::string& member) {
  post_([this, member] {
    const auto board = boards_.find(member);
    if (board != boards_.end() && std::exchange(board->second.sending_is_posted, false)) {
      board->second.send();
    }
  });
}

// A briefing would be most of a list, which has no use for it.
wire::GameSummary Lobby::listing_of(const store::GameRecord& game) {
  wire::GameSummary summary = summary_of(game);
  summary.mutable_scenario()->clear_briefing();
  return summary;
}

wire::GameSummary Lobby::summary_of(const store::GameRecord& game) {
  const stored::Entry last = reader_.last_entry(game.key);
  wire::GameSummary summary = summarise(game, last.standing(), rooms_.find(game.id).get());
  if (last.conduct().pace().correspondence()) {
    show_pace(summary, last.conduct(), reader_.agenda(game.key).items);
  }
  return summary;
}

wire::Lobby Lobby::read_list(const std::string& member) {
  wire::Lobby list;
  for (const std::string& id : reader_.games_of(member)) {
    try {
      list.mutable_games()->Add(listing_of(reader_.game(id).value()));
    } catch (const std::exception& error) {
      spdlog::error("Game {} cannot be listed: {}", id, error.what());
    }
  }
  put_latest_first(*list.mutable_games(), member);

  list.mutable_scenarios()->Add(shipped().begin(), shipped().end());
  list.mutable_bots()->Add(bots::all_bots().begin(), bots::all_bots().end());
  return list;
}

const std::vector<wire::ScenarioInfo>& Lobby::shipped() {
  if (shipped_.empty()) {
    for (const state::Scenario& scenario : scenarios::shipped()) {
      const auto rules = find_system_(scenario.system()).prepare(scenario, scenarios::house_values(scenario));
      const rules::Step start = rules::start_game(*rules, scenario, rules::Dice(Seed{}, 1));
      shipped_.push_back(describe_with_commands(scenario, rules->commands(start.state)));
      shipped_.back().clear_briefing();
    }
  }
  return shipped_;
}

bool Lobby::Board::show(const wire::GameSummary& game, const std::string& member) {
  auto& games = *list.mutable_games();
  const auto listed = std::ranges::find(games, game.id(), &wire::GameSummary::id);

  if (listed == games.end()) {
    // In front, since a new game is the latest even of those played in the same second.
    *games.Add() = game;
    std::rotate(games.pointer_begin(), games.pointer_end() - 1, games.pointer_end());
  } else if (listed->SerializeAsString() != game.SerializeAsString()) {
    *listed = game;
  } else {
    return false;
  }

  put_latest_first(games, member);
  return true;
}

void Lobby::Board::send() const {
  const Frame frame = frame_of(&wire::Reply::mutable_lobby, list);
  for (const Visitor* reader : readers) {
    reader->connection->push(frame);
  }
}

}  // namespace sandtable::host
