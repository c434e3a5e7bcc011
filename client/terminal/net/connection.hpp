#pragma once

#include <chrono>
#include <deque>
#include <functional>

#include "client/terminal/net/socket.hpp"
#include "common/refusal.hpp"
#include "wire/envelope.pb.h"

namespace sandtable::terminal {

// A refusal that came from the server.
class Refused : public Refusal {
 public:
  explicit Refused(const wire::Refusal& refusal) : Refusal(refusal.reason()), code_(refusal.code()) {}

  wire::RefusalCode code() const { return code_; }

 private:
  wire::RefusalCode code_;
};

// How to reach a server.
struct Server {
  Address address;
  std::string ca_file;

  // If set, it is shown every reply as it arrives.
  std::function<void(const wire::Reply&)> overhear;
};

// The pauses between tries, which grow to a limit. They vary, so that a restarted server's clients spread out.
class BackOff {
 public:
  std::chrono::milliseconds next();

 private:
  std::chrono::milliseconds longest_{100};
};

// Sends a request until the answer is not "try later", and throws Refused at any other refusal.
wire::Reply until_answered(const std::function<wire::Reply()>& send);

// Requests and replies over one socket, one request at a time.
class Connection {
 public:
  // Says hello as a member, or with no secret as a newcomer.
  Connection(const Server& server, const std::string& member_secret);

  const wire::Member& member() const { return member_; }

  // The request's reply, which may be a refusal. A request without an id is given one.
  wire::Reply exchange(wire::Request request);

  // The request's reply. Throws Refused.
  wire::Reply call(const wire::Request& request);

  // The oldest message that came unasked and has not been taken. It does not wait.
  std::optional<wire::Reply> take_unasked();

  int descriptor() const { return socket_.descriptor(); }

 private:
  wire::Reply read(const std::string& frame) const;

  Server server_;
  Socket socket_;
  wire::Member member_;
  std::deque<wire::Reply> unasked_;

  // Far from the ids that a script would choose for its own requests.
  std::uint32_t last_id_ = 1'000'000'000;
};

}  // namespace sandtable::terminal
