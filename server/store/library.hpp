#pragma once

#include "state/scenario.pb.h"
#include "store/records.hpp"

// The club's library of scenarios, and the pictures that scenarios and games have as their ground.
namespace sandtable::store {

// Its id is the scenario's name.
struct ScenarioSaving {
  std::string owner;

  // 0 for a new one.
  std::uint32_t edited_revision = 0;
  std::uint32_t time = 0;
  wire::ScenarioInfo info;
  state::Scenario scenario;
};

// After any but `done`, nothing has changed.
enum class Shelving { done, not_his, revised_since, deleted_since, library_full };

struct Picture {
  std::string id;
  std::string media_type;
  std::string bytes;
};

// What is left to do for a picture that is to be stored.
enum class PictureNeed { nothing, parts, room, disk };

}  // namespace sandtable::store
