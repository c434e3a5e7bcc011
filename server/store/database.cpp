#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <stdexcept>

#include "common/limits.hpp"

namespace sandtable::store {
namespace {

int open_flags(Database::Access access) {
  const int mode = access == Database::Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  return mode | SQLITE_OPEN_NOMUTEX;
}

}  // namespace

void Query::require_row(std::string_view what) {
  if (!next_row()) {
    throw std::runtime_error(fmt::format("the database lacks {}", what));
  }
}

void Query::bind(int index, const Blob& blob) {
  statement_.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
}

void Query::parse(int column, google::protobuf::MessageLite& message) const {
  const SQLite::Column value = statement_.getColumn(column);
  const void* bytes = value.getBlob();
  if (!message.ParseFromArray(bytes, value.getBytes())) {
    throw std::runtime_error(fmt::format("a stored {} cannot be read", message.GetTypeName()));
  }
}

Database::Database(const std::filesystem::path& file, Access access)
    : connection_(file.string(), open_flags(access), limits::database_busy_milliseconds) {}

SQLite::Statement& Database::prepared(const char* sql) {
  return statements_.try_emplace(sql, connection_, sql).first->second;
}

void Database::give_up_after(const SQLite::Exception& error) {
  // A broken constraint is the change's fault, and says nothing of the disk.
  if (error.getErrorCode() != SQLITE_CONSTRAINT) {
    count_failed_commit();
  }
  roll_back();
}

void Database::roll_back() {
  // After a full disk or an I/O error, SQLite has rolled back by itself.
  if (sqlite3_get_autocommit(connection_.getHandle()) == 0) {
    run("ROLLBACK");
  }
}

}  // namespace sandtable::store
