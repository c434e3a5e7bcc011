#include "host/updates.hpp"

#include "host/call.hpp"
#include "host/standing_orders.hpp"

namespace sandtable::host {
namespace {

// All but the view.
wire::Update outlook_beside(const wire::View& view, const Game& game, const Viewer& viewer) {
  const stored::Entry& entry = game.now.entry;
  wire::Update update;
  update.set_number(update_number(entry, viewer.audience));
  if (game.is_halted() && !viewer.umpire) {
    return update;
  }

  // For someone who has both sides' offers, those of the side that the game waits for come first.
  const rules::Side first = view.waiting_for().empty() ? 0 : view.waiting_for(0);
  for (const rules::Side side : {first, rules::enemy_of(first)}) {
    if (rules::knows_secrets_of(viewer.audience, side)) {
      for (wire::Offer& offer :
           game.goes.at(side).offers_to(seats_acted_for(game.record, viewer, side), viewer.umpire)) {
        *update.add_offers() = std::move(offer);
      }
    }
  }

  update.set_can_undo(entry.has_undoable() && entry.undoable().actor() == viewer.member &&
                      rules::knows_secrets_of(viewer.audience, entry.undoable().side()));
  return update;
}

// All that the outlooks of an audience's viewers are made from, apart from their seats.
std::string sum_of_outlooks(const Game& game, rules::Audience audience) {
  std::string sum = game.view(audience).SerializeAsString();

  for (const rules::Side side : rules::both_sides) {
    if (!rules::knows_secrets_of(audience, side)) {
      continue;
    }

    const Go& go = game.goes.at(side);
    for (const SeatOffer& shared : go.offers) {
      sum += shared.passed ? "" : shared.offer.SerializeAsString();
    }
    const stored::Undoable& undoable = game.now.entry.undoable();
    sum += fmt::format("{} {};", fmt::join(go.waited, ","), undoable.side() == side ? undoable.actor() : "");
  }
  return sum;
}

}  // namespace

wire::Update outlook(const Game& game, const Viewer& viewer) {
  wire::View view = game.view(viewer.audience);
  wire::Update update = outlook_beside(view, game, viewer);
  *update.mutable_view() = std::move(view);
  return update;
}

bool outlook_differs(const Game& before, const Game& after, rules::Audience audience) {
  return sum_of_outlooks(before, audience) != sum_of_outlooks(after, audience);
}

const Frame& Updates::frame_for(const Game& game, const Viewer& viewer) {
  const stored::Entry& entry = game.now.entry;
  Frame& frame = frames_[{viewer.audience, viewer.member}];
  if (frame || !was_seen_by(entry, viewer.audience)) {
    return frame;
  }

  std::optional<rules::PackedView>& view = views_.at(static_cast<std::size_t>(viewer.audience));
  if (!view) {
    view = game.packed_view(viewer.audience);
  }

  // Protobuf writes an unknown field as it stands, and the client reads it as the view.
  wire::Update update = outlook_beside(view->loose, game, viewer);
  *wire::Update::GetReflection()->MutableUnknownFields(&update)->AddLengthDelimited(wire::Update::kViewFieldNumber) =
      view->bytes();
  *update.mutable_events() = events_told(entry, viewer.audience);
  mark_standing_order(*update.mutable_events(), game, entry, viewer.member);
  update.set_by_bot(!entry.bot().empty());
  frame = frame_of(&wire::Reply::mutable_update, std::move(update));
  return frame;
}

}  // namespace sandtable::host
