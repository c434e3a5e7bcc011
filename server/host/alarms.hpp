#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <unordered_map>

#include "host/clock.hpp"
#include "store/writer.hpp"

namespace sandtable::host {

// Wakes games at set times, on the event loop. A game has one alarm at most, and need not be in memory.
class Alarms {
 public:
  using Wake = std::function<void(const std::string& game)>;

  Alarms(store::Post post, Now now, Wake wake);
  ~Alarms();

  // It replaces the game's earlier alarm.
  void set(const std::string& game, std::optional<std::uint32_t> at);

  // Wakes each game whose time has come.
  void ring();

 private:
  void wind();
  void keep_watch();

  store::Post post_;
  Now now_;
  Wake wake_;

  std::unordered_map<std::string, std::uint32_t> by_game_;
  std::set<std::pair<std::uint32_t, std::string>> by_time_;

  // All that the thread shares with the loop.
  std::mutex mutex_;
  std::condition_variable wound_;
  std::optional<std::chrono::steady_clock::time_point> next_ring_;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace sandtable::host
