#include "rules/skirmish/pairs_in_view.hpp"

#include <algorithm>
#include <array>

#include "rules/skirmish/figures.hpp"

namespace sandtable::skirmish {

bool are_in_view(const Battlefield& battlefield, const Figure& one, const Figure& other) {
  return (one.on_roof() == other.on_roof() &&
          within(point_of(one), point_of(other), battlefield.numbers().base + contact_gap)) ||
         battlefield.sees(one, other);
}

PairsInView& PairsInView::on(const Battlefield& battlefield, const Field& field) {
  // One thread serves many games in turn. The latest battlefield is first.
  constexpr std::size_t battlefields_kept = 16;
  thread_local std::array<PairsInView, battlefields_kept> kept;

  const auto found = std::ranges::find(kept.begin(), kept.end() - 1, battlefield.serial(), &PairsInView::serial_);
  std::rotate(kept.begin(), found, found + 1);
  PairsInView& pairs = kept.front();

  const auto figures = static_cast<std::size_t>(field.figures_size());
  if (pairs.serial_ != battlefield.serial() || pairs.heads_.size() != figures) {
    pairs.serial_ = battlefield.serial();
    pairs.heads_.assign(figures, {});
    pairs.known_.assign(figures * figures, std::nullopt);
  }

  pairs.battlefield_ = &battlefield;
  pairs.forget_those_who_moved(field);
  return pairs;
}

bool PairsInView::contain(const Figure& one, const Figure& other) {
  std::optional<bool>& in_view = known(one.id(), other.id());
  if (!in_view) {
    in_view = are_in_view(*battlefield_, one, other);
  }
  return *in_view;
}

void PairsInView::forget_those_who_moved(const Field& field) {
  for (const Figure& figure : field.figures()) {
    const terrain::Head now = battlefield_->head_of(figure);
    terrain::Head& before = heads_.at(figure.id() - 1);
    if (now.place.at == before.place.at && now.place.on_roof == before.place.on_roof && now.height == before.height) {
      continue;
    }

    before = now;
    for (PieceId other = 1; other <= heads_.size(); ++other) {
      known(figure.id(), other).reset();
    }
  }
}

std::optional<bool>& PairsInView::known(PieceId one, PieceId other) {
  return known_.at((std::min(one, other) - 1) * heads_.size() + std::max(one, other) - 1);
}

}  // namespace sandtable::skirmish
