#include "net/callers.hpp"

#include <vector>

namespace sandtable::net {

bool Caller::take_ration(host::Rationed kind, Clock::time_point now) {
  constexpr Clock::duration hour = std::chrono::hours(1);
  switch (kind) {
    case host::Rationed::member:
      return members_.add_within(hour / allowed_.members_an_hour, hour, now);
    case host::Rationed::game:
      return games_.add_within(hour / allowed_.games_an_hour, hour, now);
    case host::Rationed::game_of_bots:
      return games_of_bots_.add_within(hour / allowed_.games_of_bots_an_hour, hour, now);
  }
  return false;
}

Clock::duration Caller::wait_for_wrong_link(Clock::time_point now) {
  const Clock::duration each = Clock::duration(std::chrono::minutes(1)) / allowed_.wrong_links_a_minute;
  return wrong_links_.add(each, each * allowed_.wrong_links_in_burst, now);
}

Clock::duration Caller::wait_for_request(Clock::time_point now, Clock::duration cost) {
  constexpr int parts = limits::loop_parts_an_address;
  const Clock::duration for_the_address = loop_time_.add(cost * parts, 2 * allowed_.loop_burst * parts, now);

  // No connection waits longer than its own request earns, so a player beside a flood hardly feels it.
  return std::min(for_the_address, cost * parts * static_cast<int>(sockets));
}

Clock::time_point Caller::paid_up_at() const {
  return std::max({wrong_links_.paid_up_at(), loop_time_.paid_up_at(), members_.paid_up_at(), games_.paid_up_at(),
                   games_of_bots_.paid_up_at()});
}

std::shared_ptr<Caller> Callers::at(const IpAddress& address) {
  const IpAddress household = household_of(address);
  if (const auto known = callers_.find(household); known != callers_.end()) {
    return known->second;
  }

  if (callers_.size() >= sweep_at_) {
    forget_the_least_indebted();
  }
  return callers_[household] = std::make_shared<Caller>(household, allowed_);
}

// Half go at a time, so that a stream of new addresses costs little for each.
void Callers::forget_the_least_indebted() {
  std::vector<std::pair<Clock::time_point, IpAddress>> absent;
  for (const auto& [address, caller] : callers_) {
    if (caller.use_count() == 1) {
      absent.emplace_back(caller->paid_up_at(), address);
    }
  }

  const auto first_kept = absent.end() - std::min(absent.size(), remembered_ / 2);
  std::nth_element(absent.begin(), first_kept, absent.end());
  std::for_each(absent.begin(), first_kept, [this](const auto& gone) { callers_.erase(gone.second); });
  sweep_at_ = callers_.size() + remembered_ / 2;
}

}  // namespace sandtable::net
