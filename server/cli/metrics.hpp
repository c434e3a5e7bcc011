#pragma once

#include "cli/health.hpp"
#include "net/server.hpp"

namespace sandtable::cli {

// The running server's figures. It belongs to the event loop.
struct Metrics {
  const net::Server& server;
  const host::Host& host;
  store::Store& store;
  Health& health;
  std::uint32_t started_at = host::seconds_since_1970();

  // In Prometheus's text format. It names no member and no game.
  std::string text() const;
};

}  // namespace sandtable::cli
