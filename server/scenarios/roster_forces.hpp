#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scenarios/roster_sheet.hpp"

// Making sense of a roster's rows.
namespace sandtable::scenarios {

struct RosterForce {
  std::string name;

  // The side of the draft that it replaces.
  int side = 0;

  // With no places yet.
  std::vector<wire::DraftPiece> pieces;
};

// One or two. They are of no use if a problem has been reported.
std::vector<RosterForce> read_roster_forces(const wire::Draft& draft, const wire::SystemKit& kit,
                                            const std::vector<RosterRow>& rows, wire::DraftReport& report);

}  // namespace sandtable::scenarios
