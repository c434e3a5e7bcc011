#include "client/terminal/net/connection.hpp"

#include <sodium.h>

#include <thread>

#include "common/limits.hpp"

namespace sandtable::terminal {

std::chrono::milliseconds BackOff::next() {
  longest_ = std::min<std::chrono::milliseconds>(2 * longest_, std::chrono::seconds(limits::client_retry_seconds));
  return longest_ - std::chrono::milliseconds(randombytes_uniform(longest_.count() / 2));
}

wire::Reply until_answered(const std::function<wire::Reply()>& send) {
  BackOff pauses;
  for (int tries = 1;; ++tries) {
    wire::Reply reply = send();
    if (!reply.has_refusal()) {
      return reply;
    }
    if (reply.refusal().code() != wire::REFUSAL_CODE_TRY_LATER || tries == limits::client_tries) {
      throw Refused(reply.refusal());
    }
    std::this_thread::sleep_for(pauses.next());
  }
}

Connection::Connection(const Server& server, const std::string& member_secret)
    : server_(server), socket_(server.address, server.ca_file) {
  wire::Request hello;
  hello.mutable_hello()->set_protocol(limits::protocol_version);
  hello.mutable_hello()->set_member_secret(member_secret);
  member_ = call(hello).welcome().member();
}

wire::Reply Connection::exchange(wire::Request request) {
  if (request.id() == 0) {
    request.set_id(++last_id_);
  }
  socket_.send(request.SerializeAsString());

  while (true) {
    wire::Reply reply = read(socket_.receive());
    if (reply.id() == request.id()) {
      return reply;
    }
    unasked_.push_back(std::move(reply));
  }
}

wire::Reply Connection::call(const wire::Request& request) {
  return until_answered([&] { return exchange(request); });
}

std::optional<wire::Reply> Connection::take_unasked() {
  if (unasked_.empty()) {
    const auto frame = socket_.try_receive();
    return frame ? std::optional(read(*frame)) : std::nullopt;
  }

  wire::Reply reply = std::move(unasked_.front());
  unasked_.pop_front();
  return reply;
}

wire::Reply Connection::read(const std::string& frame) const {
  wire::Reply reply;
  if (!reply.ParseFromString(frame)) {
    throw LineDown(fmt::format("{} sent something that is no Sandtable message.", server_.address.authority));
  }
  if (server_.overhear) {
    server_.overhear(reply);
  }
  return reply;
}

}  // namespace sandtable::terminal
