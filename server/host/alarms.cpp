#include "host/alarms.hpp"

#include <algorithm>
#include <vector>

namespace sandtable::host {

Alarms::Alarms(store::Post post, Now now, Wake wake)
    : post_(std::move(post)), now_(std::move(now)), wake_(std::move(wake)), thread_([this] { keep_watch(); }) {}

Alarms::~Alarms() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wound_.notify_one();
  thread_.join();
}

void Alarms::set(const std::string& game, std::optional<std::uint32_t> at) {
  if (const auto earlier = by_game_.extract(game)) {
    by_time_.erase({earlier.mapped(), game});
  }

  if (at) {
    by_game_.emplace(game, *at);
    const auto place = by_time_.emplace(*at, game).first;
    if (place == by_time_.begin()) {
      wind();
    }
  }
}

void Alarms::ring() {
  std::vector<std::string> due;
  const std::uint32_t time = now_();
  while (!by_time_.empty() && by_time_.begin()->first <= time) {
    due.push_back(by_time_.begin()->second);
    set(due.back(), std::nullopt);
  }

  for (const std::string& game : due) {
    wake_(game);
  }
  wind();
}

void Alarms::wind() {
  if (by_time_.empty()) {
    return;
  }

  // The time of day may be put right meanwhile, so no wait is long.
  constexpr std::int64_t longest_wait_seconds = 60;
  const std::int64_t seconds = std::int64_t{by_time_.begin()->first} - now_();
  {
    const std::lock_guard lock(mutex_);
    next_ring_ = std::chrono::steady_clock::now() +
                 std::chrono::seconds(std::clamp<std::int64_t>(seconds, 0, longest_wait_seconds));
  }
  wound_.notify_one();
}

void Alarms::keep_watch() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    if (!next_ring_) {
      wound_.wait(lock);
    } else if (const auto deadline = *next_ring_; std::chrono::steady_clock::now() < deadline) {
      wound_.wait_until(lock, deadline);
    } else {
      next_ring_.reset();
      post_([this] { ring(); });
    }
  }
}

}  // namespace sandtable::host
