#include "rules/skirmish/orders.hpp"

#include "common/refusal.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/knowledge.hpp"
#include "rules/skirmish/poses.hpp"

namespace sandtable::skirmish {

FigureOffers::FigureOffers(std::vector<wire::Offer>& offers, const Field& field, const Figure& figure, int acts)
    : offers_(offers), figure_(figure), token_(figure_token(field, figure, acts)) {}

void FigureOffers::add_if(bool open, std::string_view verb, std::string label, wire::OfferKind kind) {
  if (open) {
    offers_.push_back(rules::make_offer(kind, verb, std::move(label), figure_.side(), figure_.id(), token_));
  }
}

void FigureOffers::add_poses() {
  for (const Pose pose : chosen_poses) {
    add_if(pose != figure_.pose(), pose_verb(pose), pose_label(pose));
  }
}

void FigureOffers::add_climb(const Battlefield& battlefield) {
  add_if(can_climb(battlefield, figure_), "climb", figure_.on_roof() ? "Climb down" : "Climb up");
}

wire::Offer done_offer(const Field& field, Side side, std::string label) {
  return rules::make_offer(wire::OFFER_KIND_DONE, "done", std::move(label), side, 0, rules::token_of({field.step()}));
}

void require_own_go(const Battlefield& battlefield, std::optional<Side> acting, const rules::Form& form) {
  require(acting == form.side(), "It is not your go: {} is playing.",
          battlefield.name_of(rules::enemy_of(form.side())));
}

void require_whole_side(const rules::Form& form) {
  require(form.actor() == 0, "That order is the whole side's, and names no piece.");
}

wire::Preview plain_preview(std::string title, std::string cost, std::string action) {
  wire::Preview preview;
  preview.set_title(std::move(title));
  preview.set_subtitle(std::move(cost));
  preview.set_action(std::move(action));
  return preview;
}

wire::Preview move_preview(const Battlefield& battlefield, const Field& field, const Move& move,
                           std::string_view cost) {
  const Figure& figure = figure_of(field, move.piece);
  const std::string arrival = battlefield.ground().describe({move.end(), figure.on_roof()});

  wire::Preview preview = plain_preview(fmt::format("{} moves {}", figure.name(), cost_text(move)),
                                        fmt::format("{} · ends {}", cost, arrival), "Move");
  show_move(preview, move, fmt::format("{} · {}", cost_text(move), cost));
  return preview;
}

wire::Preview climb_preview(const Battlefield& battlefield, const Field& field, const Figure& figure,
                            std::string cost) {
  return plain_preview(climb_text(read_climb(battlefield, field, figure)), std::move(cost), "Climb");
}

void climb(const Battlefield& battlefield, Field& field, PieceId id, rules::Journal& journal) {
  Figure& figure = figure_of(field, id);
  Figure climbed = read_climb(battlefield, field, figure);

  // An unseen enemy may be standing on the spot.
  if (has_hidden_movement(field)) {
    const auto spot = free_spot_near(battlefield, walker_among_all(battlefield, field, climbed));
    if (!spot) {
      tell_witnesses(field, figure, journal, "note", fmt::format("{} finds no room to climb", figure.name())).actor(id);
      return;
    }
    *climbed.mutable_at() = to_wire(*spot);
  }

  figure = climbed;
  tell_witnesses(field, figure, journal, "pose", climb_text(figure)).actor(id);
}

}  // namespace sandtable::skirmish
