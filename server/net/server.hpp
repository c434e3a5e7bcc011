#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "common/limits.hpp"
#include "host/host.hpp"
#include "net/address.hpp"
#include "net/callers.hpp"
#include "net/counts.hpp"
#include "net/site.hpp"

namespace sandtable::net {

struct ServerSettings {
  Address listen;

  // Where users find the page, if a proxy stands in front.
  std::string page_url;

  // Whose X-Forwarded-For is believed, and to whom the limits by address do not apply.
  Networks proxies = loopback_networks();
  Networks unlimited = loopback_networks();
  AddressLimits per_address;

  // Fewer, if the process may not open so many files.
  std::size_t connections = limits::connections;
  std::size_t transfers = limits::transfers;
  std::chrono::milliseconds http_time = std::chrono::seconds(limits::http_seconds);
  std::chrono::milliseconds idle_time = std::chrono::seconds(limits::idle_seconds);
};

// The event loop: HTTP and WebSocket on one port and one thread.
class Server {
 public:
  // It is called on the loop, and must not throw.
  using Text = std::function<std::string()>;

  // Listens at once. Refuses an address that cannot be had.
  Server(ServerSettings settings, std::span<const EmbeddedFile> page);
  ~Server();

  // With the port that was picked for port 0.
  Address address() const;

  // Before `run`. Opens a second port, for /metrics and /healthz alone, and gives its address.
  Address serve_metrics(const Address& address, Text metrics);

  // Before `run`. While `trouble` gives a sentence, /healthz answers 503 with it.
  void check_health(Text trouble);

  // Only on the loop.
  Counts counts() const;

  // Serves until SIGINT, SIGTERM or `stop`, and disconnects everyone from the host before it returns.
  void run(host::Host& host);

  // These two may be called from any thread.
  void post(std::function<void()> work);
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace sandtable::net
