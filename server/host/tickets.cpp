#include "host/tickets.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "host/call.hpp"
#include "host/secrets.hpp"

namespace sandtable::host {

std::string Tickets::issue(const Connection* holder, Transfer transfer, Clock::time_point now) {
  drop_lapsed(now);
  if (std::cmp_greater_equal(std::ranges::count(issued_, holder, &Issued::holder), limits::tickets_a_connection)) {
    issued_.erase(std::ranges::find(issued_, holder, &Issued::holder));
  }
  require_or(wire::REFUSAL_CODE_TRY_LATER, issued_.size() < limits::tickets,
             "The server is busy with other people's files. Try again in a minute.");

  std::string secret = fresh_secret();
  issued_.push_back(
      {secret_hash(secret), holder, now + std::chrono::seconds(limits::ticket_seconds), std::move(transfer)});
  return secret;
}

std::optional<Transfer> Tickets::redeem(std::string_view secret, Clock::time_point now) {
  drop_lapsed(now);
  const auto found = std::ranges::find(issued_, secret_hash(secret), &Issued::hash);
  if (found == issued_.end()) {
    return std::nullopt;
  }

  Transfer transfer = std::move(found->transfer);
  issued_.erase(found);
  return transfer;
}

void Tickets::withdraw(const Connection* holder) {
  std::erase_if(issued_, [holder](const Issued& ticket) { return ticket.holder == holder; });
}

void Tickets::drop_lapsed(Clock::time_point now) {
  std::erase_if(issued_, [&](const Issued& ticket) { return ticket.lapses_at <= now; });
}

}  // namespace sandtable::host
