#include "host/timer.hpp"

namespace sandtable::host {
namespace {

constexpr int side_shift = 32;

// A side that only bots play is never timed.
std::vector<std::uint64_t> goes_to_time(const Game& game) {
  std::vector<std::uint64_t> timed;
  for (const rules::Side side : rules::both_sides) {
    const Go& go = game.goes.at(side);
    const auto is_persons = [&](const store::Seat& seat) { return seat.side == side && seat.bot.empty(); };
    if (!go.waited.empty() && std::ranges::any_of(game.record.seats, is_persons)) {
      timed.push_back(std::uint64_t{side} << side_shift | go.marks.token());
    }
  }
  return timed;
}

void follow_goes(Game& game) {
  const std::vector<std::uint64_t> timed = goes_to_time(game);
  const std::uint32_t allowed = game.conduct().clock().seconds();
  if (timed.empty() || allowed == 0) {
    game.agenda.items.clear_timer();
    return;
  }

  stored::Timer& timer = *game.agenda.items.mutable_timer();
  if (std::ranges::any_of(timed, [&](std::uint64_t go) { return std::ranges::count(timer.goes(), go) == 0; })) {
    timer.set_stopped_with_seconds(allowed);
  }
  timer.mutable_goes()->Assign(timed.begin(), timed.end());
}

}  // namespace

void keep_time(Game& game, bool seen_by_all, std::uint32_t now) {
  if (seen_by_all) {
    follow_goes(game);
  }
  if (!game.agenda.items.has_timer()) {
    return;
  }

  stored::Timer& timer = *game.agenda.items.mutable_timer();
  const bool held_up = game.is_halted() || (game.awaits_dice() && !game.standing().hidden_movement());
  if (held_up && timer.has_runs_out_at()) {
    timer.set_stopped_with_seconds(seconds_left(timer, now).value_or(0));
  } else if (!held_up && timer.has_stopped_with_seconds()) {
    timer.set_runs_out_at(now + timer.stopped_with_seconds());
  }
}

std::optional<std::uint32_t> seconds_left(const stored::Timer& timer, std::uint32_t now) {
  if (timer.has_runs_out_at()) {
    return timer.runs_out_at() - std::min(timer.runs_out_at(), now);
  }
  if (timer.has_stopped_with_seconds()) {
    return timer.stopped_with_seconds();
  }
  return timer.run_out() ? std::optional(0U) : std::nullopt;
}

std::string time_of(const stored::Timer& timer) {
  stored::Timer bare = timer;
  bare.clear_goes();
  return bare.SerializeAsString();
}

bool is_timed(const stored::Timer& timer, rules::Side side) {
  return std::ranges::any_of(timer.goes(), [&](std::uint64_t go) { return go >> side_shift == side; });
}

}  // namespace sandtable::host
