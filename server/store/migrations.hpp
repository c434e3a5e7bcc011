#pragma once

#include <cstdint>

namespace sandtable::store {

class Database;

// How many of the files in migrations/ the program holds.
std::uint32_t latest_schema_version();

// How many the database has had. Refuses a database that a newer program has written.
std::uint32_t checked_schema_version(Database& database);

// Runs those that it has not had, each in a transaction of its own.
void migrate(Database& database);

}  // namespace sandtable::store
