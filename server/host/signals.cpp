#include "common/length.hpp"
#include "common/limits.hpp"
#include "host/requests.hpp"
#include "host/talk.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

// A room does not keep its table's size, so the largest that a table can have stands for it.
void require_ping_or_arrow(const wire::Signal& signal) {
  require(signal.points_size() == 1 || signal.points_size() == 2, "A ping has one point, and an arrow two.");

  const auto fits = [](int length) { return length >= 0 && length <= limits::table_side_inches * inch; };
  for (const wire::Point& point : signal.points()) {
    require(fits(point.x()) && fits(point.y()), "A ping or an arrow must be on the table.");
  }
}

void require_right_to_signal(const store::GameRecord& game, const std::string& sitter, const wire::Signal& signal) {
  if (signal.has_side()) {
    const std::string& side = side_name(game, signal.side());
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, hears_side(game, sitter, signal.side()),
               "You must have a seat on " + side + "'s side to point for it.");
  } else {
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, is_umpire(game, sitter), "Only the umpire can point for everyone.");
  }
}

}  // namespace

void serve(Club& /*club*/, const Call& call, const wire::Signal& signal) {
  Room& room = watched_room(call);
  const store::GameRecord& game = room.game().record;

  require_ping_or_arrow(signal);
  require_right_to_signal(game, call.visitor().sitter_id(), signal);
  require_or(wire::REFUSAL_CODE_TRY_LATER, call.visitor().throttle.lets_through(),
             "You are pointing too fast. Wait a moment.");

  wire::Signal signed_signal = signal;
  signed_signal.set_name(call.member().name);
  const Frame frame = frame_of(&wire::Reply::mutable_signal, std::move(signed_signal));

  for (const Visitor* watcher : room.watchers()) {
    if (!signal.has_side() || hears_side(game, watcher->sitter_id(), signal.side())) {
      watcher->connection->push(frame);
    }
  }
  call.done();
}

}  // namespace sandtable::host
