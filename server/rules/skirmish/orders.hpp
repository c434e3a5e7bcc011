#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/skirmish/moving.hpp"

// The offers and previews of the orders that every man-to-man system has. A `cost` is in words: "1 action".
namespace sandtable::skirmish {

// Adds one figure's offers to a list.
class FigureOffers {
 public:
  // `acts` is as for `figure_token`.
  FigureOffers(std::vector<wire::Offer>& offers, const Field& field, const Figure& figure, int acts);

  void add_if(bool open, std::string_view verb, std::string label, wire::OfferKind kind = wire::OFFER_KIND_ACTION);

  // The poses that he is not in.
  void add_poses();

  // If he can.
  void add_climb(const Battlefield& battlefield);

 private:
  std::vector<wire::Offer>& offers_;
  const Figure& figure_;
  std::uint32_t token_;
};

wire::Offer done_offer(const Field& field, Side side, std::string label);

void require_own_go(const Battlefield& battlefield, std::optional<Side> acting, const rules::Form& form);

// Refuses an order that names a piece.
void require_whole_side(const rules::Form& form);

wire::Preview plain_preview(std::string title, std::string cost, std::string action);

wire::Preview move_preview(const Battlefield& battlefield, const Field& field, const Move& move, std::string_view cost);

wire::Preview climb_preview(const Battlefield& battlefield, const Field& field, const Figure& figure, std::string cost);
void climb(const Battlefield& battlefield, Field& field, PieceId id, rules::Journal& journal);

}  // namespace sandtable::skirmish
