#pragma once

#include <cstdint>

namespace sandtable::store {

class Database;

// How many of the files in migrations/ the program holds.
std::uint32_t latest_schema_version();

// How many the database has had. Refuses one that is damaged, is not ours, or was written by a newer program.
std::uint32_t checked_schema_version(Database& database);

// Runs those that it has not had, each in a transaction of its own, once a backup has been left beside it.
void migrate(Database& database);

// The same with no backup, for what is itself a copy.
void upgrade_in_place(Database& database);

}  // namespace sandtable::store
