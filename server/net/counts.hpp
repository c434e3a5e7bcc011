#pragma once

#include <chrono>
#include <cstdint>

namespace sandtable::net {

struct Counts {
  // As things stand. The sockets are among the connections.
  std::uint64_t connections = 0;
  std::uint64_t sockets = 0;
  std::uint64_t addresses = 0;
  std::uint64_t picture_bytes = 0;
  std::uint64_t transfer_bytes = 0;

  // Since the start, on WebSockets. The time is the event loop's.
  std::uint64_t requests = 0;
  std::uint64_t bytes_received = 0;
  std::uint64_t bytes_sent = 0;
  std::chrono::nanoseconds time_in_requests{};

  // Since the start: how often each limit was met.
  std::uint64_t server_full = 0;
  std::uint64_t address_full = 0;
  std::uint64_t rations_refused = 0;
  std::uint64_t wrong_links = 0;
  std::uint64_t foreign_origins = 0;
  std::uint64_t oversize_frames = 0;
  std::uint64_t stalled_readers = 0;
  std::uint64_t pauses = 0;
};

}  // namespace sandtable::net
