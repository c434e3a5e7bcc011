#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "host/host.hpp"
#include "store/store.hpp"
#include "wire/envelope.pb.h"

namespace sandtable::bench {

// The real host and store, with no sockets. The caller's thread is the event loop.
class InnerClub {
 public:
  static constexpr const char* secret = "the-benchmarks-club-secret";

  explicit InnerClub(const std::filesystem::path& folder);

  host::Host& host() { return host_; }
  store::Reader& read() { return store_.read(); }

  // Waits for another thread to post something, and runs it.
  void run_next_posted();

 private:
  void post(std::function<void()> work);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> work_;
  store::Store store_;
  host::Host host_;
};

// A member, on a connection that ignores all but its answers.
class Player final : public host::Connection {
 public:
  Player(InnerClub& club, const std::string& name);
  ~Player() override;

  // `await` throws if the request was refused.
  void send(wire::Request request);
  wire::Reply await();

  wire::Reply call(wire::Request request) {
    send(std::move(request));
    return await();
  }

  // With which he comes back.
  wire::Request hello() const;

  void push(host::Frame /*frame*/) override {}
  void answer(host::Frame frame) override { answer_ = std::move(frame); }
  void hang_up() override {}

 private:
  InnerClub& club_;
  std::string secret_;
  host::Frame answer_;
};

}  // namespace sandtable::bench
