#pragma once

#include <memory>
#include <string>

#include "common/limits.hpp"

namespace sandtable::host {

// One serialised wire::Reply, shared by all who are sent it.
using Frame = std::shared_ptr<const std::string>;

// What one address may make only so many of in an hour.
enum class Rationed { member, game, game_of_bots };

// The line to one client. None of these may call back into the host before it returns.
class Connection {
 public:
  virtual ~Connection() = default;

  // A message that nobody asked for.
  virtual void push(Frame frame) = 0;

  // The reply to the request in hand. Only after it may the host be given the next.
  virtual void answer(Frame frame) = 0;

  // Ends the connection, so that the client comes back and starts afresh.
  virtual void hang_up() = 0;

  // Counts one more against the client's address, unless that would be one too many.
  virtual bool take_ration(Rationed /*kind*/) { return true; }

  // The answer that follows refuses a link, so it may be held back if his address has tried many.
  virtual void note_wrong_link() {}

  // The most that each request may hold from now on.
  void allow_requests(std::size_t bytes) { request_bytes_ = bytes; }
  std::size_t request_bytes() const { return request_bytes_; }

 private:
  std::size_t request_bytes_ = limits::request_bytes;
};

}  // namespace sandtable::host
