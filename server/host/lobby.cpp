#include "host/lobby.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

std::size_t hash_of(const wire::Lobby& lobby) {
  return std::hash<std::string>()(lobby.SerializeAsString());
}

}  // namespace

wire::GameSummary summarise(const store::GameRecord& game, const stored::Standing& standing, const Room* room) {
  wire::GameSummary summary;
  summary.set_id(game.id);
  *summary.mutable_scenario() = game.info;
  *summary.mutable_seats() = seats_on_wire(game, room);
  *summary.mutable_waiting_for() = standing.waiting_for();
  summary.set_stage(standing.stage());
  summary.set_finished(standing.finished());
  summary.set_played_at(standing.played_at());
  return summary;
}

wire::Lobby Lobby::enter(Visitor& visitor) {
  wire::Lobby lobby = list_for(visitor.member_id());
  listeners_[visitor.member_id()][&visitor] = hash_of(lobby);
  return lobby;
}

bool Lobby::leave(const Visitor& visitor) {
  const auto member = listeners_.find(visitor.member_id());
  if (member == listeners_.end() || member->second.erase(&visitor) == 0) {
    return false;
  }

  if (member->second.empty()) {
    listeners_.erase(member);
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
  for (const store::Seat& seat : game.seats) {
    if (seat.holder && seat.holder->id != game.creator) {
      send_if_changed(seat.holder->id);
    }
  }
  send_if_changed(game.creator);
}

void Lobby::member_changed(const std::string& member) {
  for (const std::string& other : reader_.company_of(member)) {
    send_if_changed(other);
  }
}

wire::GameSummary Lobby::summary_of(const store::GameRecord& game) {
  return summarise(game, reader_.last_entry(game.key).standing(), rooms_.find(game.id).get());
}

wire::Lobby Lobby::list_for(const std::string& member) {
  std::vector<wire::GameSummary> games;
  for (const std::string& id : reader_.games_of(member)) {
    try {
      games.push_back(summary_of(reader_.game(id).value()));
    } catch (const std::exception& error) {
      spdlog::error("Game {} cannot be listed: {}", id, error.what());
    }
  }

  std::ranges::stable_sort(games, std::greater(), &wire::GameSummary::played_at);
  games.resize(std::min(games.size(), limits::games_in_lobby));

  wire::Lobby lobby;
  for (wire::GameSummary& game : games) {
    *lobby.add_games() = std::move(game);
  }
  for (const state::Scenario& scenario : scenarios::shipped()) {
    *lobby.add_scenarios() = scenarios::describe(scenario);
  }
  return lobby;
}

void Lobby::send_if_changed(const std::string& member) {
  const auto here = listeners_.find(member);
  if (member.empty() || here == listeners_.end()) {
    return;
  }

  wire::Lobby lobby = list_for(member);
  const std::size_t hash = hash_of(lobby);
  const Frame frame = frame_of(&wire::Reply::mutable_lobby, std::move(lobby));

  for (auto& [visitor, hash_sent] : here->second) {
    if (std::exchange(hash_sent, hash) != hash) {
      visitor->connection->push(frame);
    }
  }
}

}  // namespace sandtable::host
