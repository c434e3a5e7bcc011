#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "support/line.hpp"

// Connections to a port on loopback. Every wait ends when patience does.
namespace sandtable::testing {

struct Handshake {
  std::string path = "/ws";

  // An empty one is not sent.
  std::string origin;

  // 127.0.0.1 and the port, if empty.
  std::string host;

  // As a proxy would add it. An empty one is not sent.
  std::string forwarded_for;
};

class WebSocket : public Line {
 public:
  // Throws if the server will not upgrade.
  explicit WebSocket(std::uint16_t port, const Handshake& handshake = {});
  ~WebSocket() override;

  void send(const std::string& frame) override;
  void send_text(const std::string& frame);
  std::optional<std::string> receive() override;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Bytes as they are, for HTTP and for clients that misbehave.
class PlainSocket {
 public:
  explicit PlainSocket(std::uint16_t port);
  ~PlainSocket();

  void send(const std::string& bytes);

  // All that has come once it holds the text, or once the server has closed.
  std::string receive_until(const std::string& text);
  std::string receive_all();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// The whole response. Each of `headers` ends in "\r\n".
std::string http_get(std::uint16_t port, const std::string& target, const std::string& headers = {});

}  // namespace sandtable::testing
