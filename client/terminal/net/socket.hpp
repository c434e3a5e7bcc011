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

class Channel;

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
  std::unique_ptr<Channel> channel_;
};

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
};

// Uploads a file with a ticket, on a connection of its own. Whatever goes wrong with that is a LineDown.
HttpAnswer post_file(const Address& address, const std::string& ca_file, const std::string& ticket,
                     std::string_view bytes);

}  // namespace sandtable::terminal
