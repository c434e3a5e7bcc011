#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "host/parcel.hpp"

namespace sandtable::host {

class Connection;

// Leave to fetch or send one file. The socket knows who is asking and HTTP does not, so a ticket carries that over.
class Tickets {
 public:
  using Clock = std::chrono::steady_clock;

  // Gives its secret. A connection that has too many loses its oldest.
  std::string issue(const Connection* holder, Transfer transfer, Clock::time_point now);

  std::optional<Transfer> redeem(std::string_view secret, Clock::time_point now);

  // For a connection that has ended, whose address in memory the next may be given.
  void withdraw(const Connection* holder);

 private:
  struct Issued {
    std::string hash;
    const Connection* holder;
    Clock::time_point lapses_at;
    Transfer transfer;
  };

  void drop_lapsed(Clock::time_point now);

  // The oldest first.
  std::vector<Issued> issued_;
};

}  // namespace sandtable::host
