#include "client/terminal/play/random_player.hpp"

#include "common/random_orders.hpp"

namespace sandtable::terminal {

bool RandomPlayer::act(Session& session) {
  // Copies, since the game may move on while the blanks are being asked about.
  const std::vector<wire::Offer> offers(session.game().now.offers().begin(), session.game().now.offers().end());
  const std::uint32_t update = session.game().now.number();

  try {
    const auto ask = [&](const wire::Order& part) { return session.ask(part); };
    const auto order = random_order(offers, ask, random_);
    if (order) {
      session.give(*order);
    }
    return order || session.game().now.number() != update;
  } catch (const Refused& refusal) {
    const bool overtaken = session.game().now.number() != update;
    if (!overtaken && refusal.code() != wire::REFUSAL_CODE_STALE && refusal.code() != wire::REFUSAL_CODE_TRY_LATER) {
      throw;
    }
    return overtaken;
  }
}

}  // namespace sandtable::terminal
