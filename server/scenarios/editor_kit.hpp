#pragma once

#include <string_view>

#include "wire/library.pb.h"
#include "wire/play.pb.h"

// What the editor needs to be told, since it knows no rule.
namespace sandtable::scenarios {

const wire::EditorKit& editor_kit();

// Refuses an unknown system.
const wire::SystemKit& kit_of(std::string_view system);

// The draft may have errors. Refuses one whose ground cannot be made out.
wire::Sight look_in_draft(const wire::Draft& draft, const wire::Point& from);

}  // namespace sandtable::scenarios
