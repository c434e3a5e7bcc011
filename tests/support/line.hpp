#pragma once

#include <memory>
#include <optional>
#include <string>

namespace sandtable::testing {

// A test's connection to a host, over a socket or not.
class Line {
 public:
  virtual ~Line() = default;

  virtual void send(const std::string& frame) = 0;

  // Waits for the next frame. Nothing once the other end has closed.
  virtual std::optional<std::string> receive() = 0;
};

// Where a test finds a host.
class Venue {
 public:
  virtual ~Venue() = default;

  virtual std::unique_ptr<Line> connect() = 0;
  virtual std::string club_secret() const = 0;
};

}  // namespace sandtable::testing
