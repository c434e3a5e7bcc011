#include "client/terminal/net/session.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <thread>

namespace sandtable::terminal {

Session::Session(Server server, Ticket ticket, Notify notify)
    : server_(std::move(server)), ticket_(std::move(ticket)), notify_(std::move(notify)) {
  while (game_.id.empty()) {
    std::this_thread::sleep_until(next_try_);
    keep_up();
  }
}

wire::Reply Session::exchange(const wire::Request& request) {
  while (true) {
    while (!connection_) {
      std::this_thread::sleep_until(next_try_);
      keep_up();
    }

    try {
      wire::Reply reply = connection_->exchange(request);
      keep_up();
      return reply;
    } catch (const LineDown& cause) {
      lose_line(cause);
    }
  }
}

wire::Reply Session::call(const wire::Request& request) {
  return until_answered([&] { return exchange(request); });
}

wire::Advice Session::ask(const wire::Order& order) {
  wire::Request request;
  *request.mutable_ask() = order;
  return call(request).advice();
}

void Session::give(const wire::Order& order, const std::string& reason) {
  wire::Request request;
  request.mutable_give_order()->set_id(fresh_secret());
  *request.mutable_give_order()->mutable_order() = order;
  request.mutable_give_order()->set_reason(reason);
  call(request);
}

// A new connection watches afresh, with none of the old view's updates left unread.
void Session::look_through(std::optional<std::uint32_t> side) {
  eyes_ = side;
  connection_.reset();
  while (!connection_) {
    std::this_thread::sleep_until(next_try_);
    keep_up();
  }
}

void Session::move_to(std::string game) {
  ticket_.game = std::move(game);
  game_.forget();
  look_through(std::nullopt);

  ++arrivals_;
  arrived_();
}

bool Session::wait(int descriptor) {
  using std::chrono::milliseconds;

  // The socket's timers run only when it is called.
  milliseconds patience = std::chrono::seconds(1);
  if (keep_up()) {
    patience = {};
  } else if (!connection_) {
    patience = std::clamp(std::chrono::ceil<milliseconds>(next_try_ - Clock::now()), milliseconds{}, patience);
  }

  std::array<pollfd, 2> watched = {
      {{descriptor, POLLIN, 0}, {connection_ ? connection_->descriptor() : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  keep_up();
  return watched[0].revents != 0;
}

// Does what can be done without waiting. True if the game may have changed.
bool Session::keep_up() {
  try {
    const bool due = !connection_ && Clock::now() >= next_try_;
    if (due) {
      reconnect();
    }
    return (connection_ && take_news()) || due;
  } catch (const LineDown& cause) {
    lose_line(cause);
    return true;
  }
}

void Session::reconnect() {
  try {
    connection_.emplace(server_, ticket_.member_secret);
    member_id_ = connection_->member().id();
    wire::Snapshot snapshot = watch();

    // A new seed may mean a restored backup, which uses the numbers of lost updates again.
    const bool same_seeds = std::ranges::equal(snapshot.later_seed_hashes(), game_.later_seed_hashes);
    if ((!same_seeds || !game_.leads_to(snapshot)) && !game_.id.empty()) {
      game_.forget();
      snapshot = watch();
    }
    take_snapshot(std::move(snapshot));
  } catch (const Refused& refusal) {
    connection_.reset();
    if (refusal.code() == wire::REFUSAL_CODE_TRY_LATER) {
      throw LineDown(refusal.what());
    }
    throw TurnedAway(refusal.what());
  }

  pauses_ = {};
  if (std::exchange(loss_told_, false)) {
    notify_("Connected again.");
  }
}

void Session::lose_line(const LineDown& cause) {
  connection_.reset();
  next_try_ = Clock::now() + pauses_.next();
  if (!std::exchange(loss_told_, true)) {
    notify_(fmt::format("{} Trying again until it answers.", cause.what()));
  }
}

wire::Snapshot Session::watch() {
  wire::Request request;
  request.mutable_watch()->set_game(ticket_.game);
  request.mutable_watch()->set_onlooker_secret(ticket_.onlooker_secret);
  request.mutable_watch()->set_seen_update(game_.now.number());
  request.mutable_watch()->set_seen_chat(game_.last_chat());
  if (eyes_) {
    request.mutable_watch()->set_eyes(*eyes_);
  }
  return connection_->call(request).snapshot();
}

// The events that did not fit in the snapshot are fetched first, so that the log never has a gap.
void Session::take_snapshot(wire::Snapshot snapshot) {
  for (std::uint32_t from = snapshot.events_from(); from > game_.now.number() + 1;) {
    wire::Request request;
    request.mutable_read_history()->set_before_update(from);
    wire::History history = connection_->call(request).history();

    history.mutable_events()->MergeFrom(snapshot.update().events());
    snapshot.mutable_update()->mutable_events()->Swap(history.mutable_events());
    from = std::min(history.events_from(), from - 1);
  }
  game_.learn(snapshot);
}

bool Session::take_news() {
  bool any = false;
  while (const auto news = connection_->take_unasked()) {
    any = true;
    if (news->has_update()) {
      game_.learn(news->update());
    } else if (news->has_chat_line()) {
      game_.learn(news->chat_line());
    } else if (news->has_company()) {
      game_.company = news->company();
    } else if (news->has_snapshot()) {
      if (!game_.leads_to(news->snapshot())) {
        game_.forget();
      }
      take_snapshot(news->snapshot());
      eyes_ = game_.eyes;
    } else if (news->has_refusal()) {
      notify_(news->refusal().reason());
    }
  }
  return any;
}

}  // namespace sandtable::terminal
