#include "host/updates.hpp"

#include "host/call.hpp"
#include "host/packing.hpp"
#include "host/standing_orders.hpp"

namespace sandtable::host {
namespace {

// Adds all but the view to a serialised wire::Update.
void pack_outlook_beside(const wire::View& view, const Game& game, const Viewer& viewer, std::string& bytes) {
  const stored::Entry& entry = game.now.entry;
  const bool may_act = !game.is_halted() || viewer.umpire;

  wire::Update update;
  update.set_number(update_number(entry, viewer.audience));
  update.set_can_undo(may_act && entry.has_undoable() && entry.undoable().actor() == viewer.member &&
                      rules::knows_secrets_of(viewer.audience, entry.undoable().side()));
  update.AppendToString(&bytes);

  // For someone who has both sides' offers, those of the side that the game waits for come first.
  const rules::Side first = view.waiting_for().empty() ? 0 : view.waiting_for(0);
  for (const rules::Side side : {first, rules::enemy_of(first)}) {
    if (may_act && rules::knows_secrets_of(viewer.audience, side)) {
      game.goes.at(side).pack_offers_to(seats_acted_for(game.record, viewer, side), viewer.umpire, bytes);
    }
  }
}

std::string packed_update(const rules::PackedView& view, const Game& game, const Viewer& viewer) {
  const stored::Entry& entry = game.now.entry;
  wire::Update news;
  *news.mutable_events() = events_told(entry, viewer.audience);
  mark_standing_order(*news.mutable_events(), game, entry, viewer.member);
  news.set_by_bot(!entry.bot().empty());
  if (view.keeps_other_pieces) {
    news.mutable_kept()->set_other_pieces(true);
    news.mutable_kept()->set_hands(view.keeps_hands);
  }

  constexpr std::size_t usual_bytes = 4096;
  std::string bytes;
  bytes.reserve(usual_bytes);
  pack_outlook_beside(view.loose, game, viewer, bytes);
  append_field(bytes, wire::Update::kViewFieldNumber, view.bytes());
  news.AppendToString(&bytes);
  return bytes;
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
      sum += shared.passed ? "" : go.packed_offer(shared);
    }
    const stored::Undoable& undoable = game.now.entry.undoable();
    sum += fmt::format("{} {};", fmt::join(go.waited, ","), undoable.side() == side ? undoable.actor() : "");
  }
  return sum;
}

}  // namespace

wire::Update outlook(const Game& game, const Viewer& viewer) {
  wire::View view = game.view(viewer.audience);
  std::string bytes;
  pack_outlook_beside(view, game, viewer, bytes);

  auto update = unpacked<wire::Update>(bytes);
  *update.mutable_view() = std::move(view);
  return update;
}

bool outlook_differs(const Game& before, const Game& after, rules::Audience audience) {
  return sum_of_outlooks(before, audience) != sum_of_outlooks(after, audience);
}

const Frame& Updates::frame_for(const Game& before, const Game& game, const Viewer& viewer, bool changes_only) {
  const FrameKey key{{viewer.audience, changes_only}, viewer.member};
  if (const auto built = frames_.find(key); built != frames_.end()) {
    return built->second;
  }

  Frame frame;
  if (was_seen_by(game.now.entry, viewer.audience)) {
    std::string reply;
    append_field(reply, wire::Reply::kUpdateFieldNumber,
                 packed_update(view_for(before, game, key.first), game, viewer));
    frame = std::make_shared<const std::string>(std::move(reply));
  }
  return frames_[key] = std::move(frame);
}

bool Updates::has_frame_for(const Viewer& viewer, bool changes_only) const {
  return frames_.contains({{viewer.audience, changes_only}, viewer.member});
}

void Updates::forget_views() {
  views_.clear();
  memo_ = {};
}

const rules::PackedView& Updates::view_for(const Game& before, const Game& game, ViewKey key) {
  if (const auto drawn = views_.find(key); drawn != views_.end()) {
    return drawn->second;
  }

  // Other house rules may draw the same facts otherwise.
  const auto [audience, changes_only] = key;
  const auto index = static_cast<std::size_t>(audience);
  const rules::Prints none;
  const rules::Prints& held = changes_only && game.rules == before.rules ? before.prints.at(index) : none;

  rules::PackedView view = game.packed_view(audience, held, memo_);
  prints_.at(index) = std::move(view.prints);
  return views_[key] = std::move(view);
}

}  // namespace sandtable::host
