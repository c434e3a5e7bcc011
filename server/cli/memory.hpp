#pragma once

#include <thread>

namespace sandtable::cli {

// tcmalloc would keep all that one large upload took. For as long as the result is kept, spare memory is given back.
[[nodiscard]] std::jthread keep_giving_back_memory();

}  // namespace sandtable::cli
