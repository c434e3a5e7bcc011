#pragma once

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/piped_lines.hpp"

namespace sandtable::terminal {

// One line of protobuf JSON on standard output.
void print_json(const wire::Reply& reply);

// Sends each line of standard input to the server as a Request.
class JsonRequests {
 public:
  // Sends the whole lines that one read brings, and waits for the reply to each. A bad line is reported and left out.
  void pass_on(Session& session);

  bool ended() const { return input_.ended(); }

 private:
  PipedLines input_;
  int line_number_ = 0;
};

}  // namespace sandtable::terminal
