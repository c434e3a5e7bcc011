#pragma once

#include <vector>

#include "wire/draft.pb.h"

namespace sandtable::scenarios {

// All that is wrong with a draft, whatever it holds, errors first. One with no error can be played, and written as a
// file that reads back as the same draft, tidied.
std::vector<wire::Problem> problems_in(const wire::Draft& draft);

}  // namespace sandtable::scenarios
