#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "client/terminal/net/link.hpp"

namespace sandtable::terminal {

// The server cannot be reached, or is lost. The message is fit to show.
class LineDown : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One WebSocket, plain or over TLS. It has no thread: it does its work, such as answering pings, only while it is
// being called. Whatever goes wrong with it is a LineDown.
class Socket {
 public:
  // With no `ca_file`, the system's authorities are trusted.
  Socket(const Address& address, const std::string& ca_file);
  ~Socket();

  void send(const std::string& message);

  // Waits for the next message.
  std::string receive();

  // The next message, if all of it has come.
  std::optional<std::string> try_receive();

  // To wait on, once try_receive has given nothing.
  int descriptor() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sandtable::terminal
