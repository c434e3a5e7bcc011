#include "host/committing.hpp"
#include "host/orders.hpp"
#include "host/requests.hpp"
#include "host/seats.hpp"
#include "host/watching.hpp"

namespace sandtable::host {

void serve(Club& club, const Call& call, const wire::GiveOrder& give) {
  require(give.has_order(), "The request holds no order.");
  if (!call.visitor().member) {
    require_command(watched_room(call).game(), {}, give.order().side());
  }

  // His seats are judged in the game's turn, since he may have lost them while he waited.
  change_once(club, call, give.id(), [order = give.order(), reason = checked_reason(give.reason())](Change& change) {
    stored::GivenOrder given = order_from(change.game, viewer_of(change.game.record, change.author.member), order);
    given.set_order_id(change.author.order_id);
    given.set_reason(reason);
    give_order(change, given);
  });
}

void serve(Club& club, const Call& call, const wire::Undo& undo) {
  change_once(club, call, undo.id(), [&club, call, at_update = undo.at_update()](Change& change) {
    undo_order(change, club.store.read(), call.visitor().viewer.audience, at_update);
  });
}

}  // namespace sandtable::host
