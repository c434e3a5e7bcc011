#pragma once

#include "record/story.hpp"

namespace sandtable::record {

struct TurningPoint {
  // It is one of the story's.
  const Clash* clash = nullptr;

  // "First blood", and a sentence or more on why it counted.
  std::string title;
  std::string text;
};

// In the order of play. One order is never given twice, but may have several reasons in its text.
std::vector<TurningPoint> turning_points(const Story& story, const wire::ScenarioInfo& scenario);

// "40 CE", "1 man".
std::string loss_text(int loss, const std::string& unit);

}  // namespace sandtable::record
