#include "bots/field/sightlines.hpp"

#include "common/limits.hpp"

namespace sandtable::bots::field {
namespace {

constexpr int slot_bits = 18;
constexpr int answer_bits = 13;
constexpr std::uint64_t answer_mask = (1U << answer_bits) - 1;

static_assert(limits::table_side_inches * inch < 1 << 16, "a point must fit in 32 bits");

std::uint64_t bits_of(Point point) {
  return static_cast<std::uint64_t>(point.x) << 16U | static_cast<std::uint64_t>(point.y);
}

// Multiplying by an odd number loses nothing, so the slot and the bits left over name the two points exactly.
std::uint64_t key_of(std::uint64_t one, std::uint64_t other) {
  return (std::min(one, other) << 32U | std::max(one, other)) * 0x9e3779b97f4a7c15U;
}

std::uint64_t packed(Sightline line) {
  return line.sight | line.near_has_cover << 9U | line.far_has_cover << 10U | line.near_has_rest << 11U |
         line.far_has_rest << 12U;
}

Sightline unpacked(std::uint64_t bits) {
  const auto is_set = [bits](unsigned bit) { return (bits >> bit & 1U) != 0; };
  return {static_cast<std::uint16_t>(bits & 0x1ffU), is_set(9), is_set(10), is_set(11), is_set(12)};
}

// As it is from the far end.
Sightline reversed(Sightline line) {
  // The bits are a square of 3 by 3, which is turned over its diagonal.
  const unsigned bits = line.sight;
  const unsigned turned = (bits & 0b100'010'001U) | (bits & 0b000'100'010U) << 2U | (bits & 0b010'001'000U) >> 2U |
                          (bits & 0b000'000'100U) << 4U | (bits & 0b001'000'000U) >> 4U;
  return {static_cast<std::uint16_t>(turned), line.far_has_cover, line.near_has_cover, line.far_has_rest,
          line.near_has_rest};
}

// Units have no poses, and so no height but the first.
Sightline::Heights heights_of(const skirmish::ByPose& head) {
  const auto or_standing = [&](Length height) { return height > 0 ? height : head.standing; };
  return {head.standing, or_standing(head.kneeling), or_standing(head.prone)};
}

}  // namespace

Sightlines::Sightlines(const skirmish::Battlefield& battlefield)
    : ground_(battlefield.ground()), heights_(heights_of(battlefield.numbers().head)), kept_(1U << slot_bits) {}

// A line is kept one way round only.
Sightline Sightlines::between(const terrain::Place& near, const terrain::Place& far) const {
  return bits_of(near.at) <= bits_of(far.at) ? look_up(near, far) : reversed(look_up(far, near));
}

void Sightlines::expect(const terrain::Place& near, const terrain::Place& far) const {
  __builtin_prefetch(&kept_[key_of(bits_of(near.at), bits_of(far.at)) >> (64 - slot_bits)]);
}

Sightline Sightlines::look_up(const terrain::Place& near, const terrain::Place& far) const {
  const std::uint64_t points = key_of(bits_of(near.at), bits_of(far.at));
  std::atomic<std::uint64_t>& slot = kept_[points >> (64 - slot_bits)];

  // The 4 tells a question from an empty slot.
  const std::uint64_t levels = 4U | (near.on_roof ? 2U : 0U) | (far.on_roof ? 1U : 0U);
  const std::uint64_t question = points << slot_bits | levels << answer_bits;

  const std::uint64_t kept = slot.load(std::memory_order_relaxed);
  if ((kept & ~answer_mask) == question) {
    return unpacked(kept);
  }

  const Sightline line = ground_.sightline(near, far, heights_);
  slot.store(question | packed(line), std::memory_order_relaxed);
  return line;
}

}  // namespace sandtable::bots::field
