#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "rules/skirmish/battlefield.hpp"

namespace sandtable::bots::field {

// Standing, kneeling and prone, as indexes. A man who is down lies as low as one who is prone.
inline constexpr int pose_count = 3;

inline int pose_index(state::Pose pose) {
  return std::min<int>(pose, state::POSE_PRONE) - state::POSE_STANDING;
}

// Its heights are those of the poses.
using terrain::Sightline;

// The rules' answers about lines of fire. Bots ask about the same places again and again, so recent answers are kept.
// They are exact, and what is kept changes no answer, so threads may share it.
class Sightlines {
 public:
  explicit Sightlines(const skirmish::Battlefield& battlefield);

  Sightline between(const terrain::Place& near, const terrain::Place& far) const;

  // Starts to fetch the answer from memory, for a question that is about to be asked.
  void expect(const terrain::Place& near, const terrain::Place& far) const;

 private:
  Sightline look_up(const terrain::Place& near, const terrain::Place& far) const;

  const terrain::Ground& ground_;
  Sightline::Heights heights_;

  // Each holds a whole question with its answer, so it needs no lock.
  mutable std::vector<std::atomic<std::uint64_t>> kept_;
};

}  // namespace sandtable::bots::field
