#pragma once

#include <future>
#include <thread>

#include "net/server.hpp"
#include "rules/systems.hpp"
#include "store/store.hpp"
#include "support/sockets.hpp"
#include "support/temp_folder.hpp"

namespace sandtable::testing {

// A server on a thread of the test's own, so that its limits can be made small.
class ThreadServer : public Venue {
 public:
  // With a folder of its own, unless it is given one.
  explicit ThreadServer(net::ServerSettings settings = {}, const TempFolder* folder = nullptr)
      : server_(on_loopback(std::move(settings)), small_page),
        store_((folder != nullptr ? *folder : own_folder_).path(),
               [this](std::function<void()> work) { server_.post(std::move(work)); }),
        host_(store_, "club", rules::find_system),
        port_(server_.address().port),
        thread_([this] { server_.run(host_); }) {}

  ~ThreadServer() override {
    server_.stop();
    thread_.join();
  }

  std::unique_ptr<Line> connect() override { return std::make_unique<WebSocket>(port_); }
  std::string club_secret() const override { return "club"; }
  std::uint16_t port() const { return port_; }

  std::string exchange(const std::string& bytes) const {
    PlainSocket socket(port_);
    socket.send(bytes);
    return socket.receive_all();
  }

  net::Counts counts() {
    const auto counted = std::make_shared<std::promise<net::Counts>>();
    std::future<net::Counts> result = counted->get_future();
    server_.post([this, counted] { counted->set_value(server_.counts()); });
    return result.get();
  }

  // The loop stands still for as long as the result is kept, so that all that is sent meanwhile arrives at once.
  std::promise<void> hold_loop() {
    const auto held = std::make_shared<std::promise<void>>();
    const std::future<void> standing = held->get_future();

    std::promise<void> hold;
    server_.post([held, released = hold.get_future().share()] {
      held->set_value();
      released.wait();
    });
    standing.wait();
    return hold;
  }

 private:
  static constexpr EmbeddedFile small_page[] = {
      {"index.html", "<p>page"}, {"app.js", "plain"}, {"app.js.gz", "packed"}};

  static net::ServerSettings on_loopback(net::ServerSettings settings) {
    settings.listen = {"127.0.0.1", 0};
    return settings;
  }

  TempFolder own_folder_;
  net::Server server_;
  store::Store store_;
  host::Host host_;
  std::uint16_t port_;
  std::thread thread_;
};

// The same server, through a proxy on loopback that says who is behind it.
class Forwarded : public Venue {
 public:
  Forwarded(const ThreadServer& server, std::string addresses) : server_(server), addresses_(std::move(addresses)) {}

  std::unique_ptr<Line> connect() override {
    return std::make_unique<WebSocket>(server_.port(), Handshake{.forwarded_for = addresses_});
  }

  std::string club_secret() const override { return server_.club_secret(); }

 private:
  const ThreadServer& server_;
  std::string addresses_;
};

// Each of `headers` ends in "\r\n".
inline std::string upgrade_request(const std::string& headers = {}) {
  return "GET /ws HTTP/1.1\r\nHost: club\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
         "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
         headers + "\r\n";
}

}  // namespace sandtable::testing
