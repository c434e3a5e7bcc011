#include "client/terminal/play/random_player.hpp"

#include <algorithm>

#include "common/random_orders.hpp"

namespace sandtable::terminal {

// Battles are fought in order, and only once the campaign waits for nothing else, so that two such players meet.
bool RandomPlayer::change_tables(Session& session) {
  const Game& game = session.game();
  if (game.is_over() && session.is_visiting_battle()) {
    session.move_to(game.campaign.game());
    return true;
  }

  const auto next = std::ranges::find(game.view().battles(), "online", &wire::Battle::role);
  if (!game.view().waiting_for().empty() || next == game.view().battles().end() || next->game().empty() ||
      next->game() == last_battle_) {
    return false;
  }

  last_battle_ = next->game();
  session.move_to(last_battle_);
  return true;
}

bool RandomPlayer::act(Session& session) {
  if (change_tables(session)) {
    return true;
  }
  if (session.game().is_halted()) {
    return false;
  }

  // Copies, since the game may move on while the blanks are being asked about.
  const std::vector<wire::Offer> offers(session.game().now.offers().begin(), session.game().now.offers().end());
  const std::uint32_t update = session.game().now.number();
  const std::vector<std::uint32_t> seats = session.game().own_seats;
  const auto is_overtaken = [&] {
    return session.game().now.number() != update || session.game().own_seats != seats || session.game().is_halted();
  };

  try {
    const auto ask = [&](const wire::Order& part) { return session.ask(part); };
    const auto order = random_order(offers, ask, random_);
    if (order) {
      session.give(*order);
    }
    return order || is_overtaken();
  } catch (const Refused& refusal) {
    const bool overtaken = is_overtaken();
    if (!overtaken && refusal.code() != wire::REFUSAL_CODE_STALE && refusal.code() != wire::REFUSAL_CODE_TRY_LATER) {
      throw;
    }
    return overtaken;
  }
}

}  // namespace sandtable::terminal
