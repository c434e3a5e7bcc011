#include "host/errands.hpp"

namespace sandtable::host {

void Errands::require_room() {
  require_or(wire::REFUSAL_CODE_TRY_LATER, worker_.waiting() < most_waiting_,
             fmt::format("The server is busy {}. Try again in a moment.", busy_with_));
}

store::Reader& Errands::reader() {
  return reader_ ? *reader_ : reader_.emplace(folder_);
}

}  // namespace sandtable::host
