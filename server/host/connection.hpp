#pragma once

#include <memory>
#include <string>

namespace sandtable::host {

// One serialised wire::Reply, shared by all who are sent it.
using Frame = std::shared_ptr<const std::string>;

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
};

}  // namespace sandtable::host
