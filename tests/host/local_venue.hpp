#pragma once

#include <condition_variable>
#include <deque>
#include <future>

#include "host/host.hpp"
#include "store/store.hpp"
#include "support/line.hpp"
#include "support/temp_folder.hpp"

namespace sandtable::testing {

// A host and a real store, with no sockets. The test's thread is the event loop, which runs only while a client
// waits for a frame, so a test decides exactly what happens during a commit.
class LocalVenue : public Venue {
 public:
  explicit LocalVenue(host::FindSystem find_system, host::MakeBot make_bot = {});

  std::unique_ptr<Line> connect() override;
  std::string club_secret() const override { return "the-club-secret"; }

  // Nothing is committed for as long as the result is kept.
  std::promise<void> hold_commits();

  std::uint32_t now() const { return time_; }

  // The host's clock moves only by this.
  void pass_time(std::uint32_t seconds);

  // Waits for the writer, and runs what it has posted.
  void run_next_posted();

  // Runs the event loop. Throws if patience runs out first.
  void run_until(const std::function<bool()>& condition);

  // On a connection of its own, as another program would.
  void run_sql(const std::string& sql) const;

  host::Host& host() { return host_; }
  store::Reader& read() { return store_.read(); }
  const TempFolder& folder() const { return folder_; }
  const store::Post& poster() const { return store_.post(); }

 private:
  void post(std::function<void()> work);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> work_;

  // Years ago, so that code which reads the real clock fails every time, and not only as a second turns.
  std::uint32_t time_ = 1'600'000'000;
  TempFolder folder_;
  store::Store store_;
  host::Host host_;
};

// How many frames he has been sent and has not read.
std::size_t frames_waiting(Line& line);

}  // namespace sandtable::testing
