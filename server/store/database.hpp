#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <google/protobuf/message_lite.h>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "store/commit_counts.hpp"

namespace sandtable::store {

// Bytes to bind, where a plain string is text.
struct Blob {
  std::string bytes;
};

// A statement in use. It is reset at the end of its scope, since an unfinished one stops the WAL from being reused.
class Query {
 public:
  template <typename... Values>
  explicit Query(SQLite::Statement& statement, const Values&... values) : statement_(statement) {
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
  }

  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() { statement_.tryReset(); }

  bool next_row() { return statement_.executeStep(); }

  // For a row that a sound database has.
  void require_row(std::string_view what);

  bool is_null(int column) const { return statement_.isColumnNull(column); }
  std::string text(int column) const { return statement_.getColumn(column).getString(); }
  std::uint32_t number(int column) const { return statement_.getColumn(column).getUInt(); }
  std::int64_t key(int column) const { return statement_.getColumn(column).getInt64(); }

  template <typename Message>
  Message message(int column) const {
    Message message;
    parse(column, message);
    return message;
  }

 private:
  void bind(int index, std::int64_t number) { statement_.bind(index, number); }
  void bind(int index, const std::string& text) { statement_.bind(index, text); }
  void bind(int index, const Blob& blob);

  template <typename Value>
  void bind(int index, const std::optional<Value>& value) {
    if (value) {
      bind(index, *value);
    } else {
      statement_.bind(index);
    }
  }

  void parse(int column, google::protobuf::MessageLite& message) const;

  SQLite::Statement& statement_;
};

// One connection, for one thread at a time.
class Database {
 public:
  enum class Access { read, write };

  Database(const std::filesystem::path& file, Access access);

  // `sql` must be a literal: it is prepared once, and found again by its address.
  template <typename... Values>
  Query query(const char* sql, const Values&... values) {
    return Query(prepared(sql), values...);
  }

  template <typename... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next_row();
  }

  void run_script(const std::string& sql) { connection_.exec(sql); }

  std::filesystem::path file() const { return connection_.getFilename(); }
  std::int64_t last_key() const { return connection_.getLastInsertRowid(); }

  // Commits all that `work` does, or throws and keeps none of it.
  template <typename Work>
  void transact(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    try {
      run("BEGIN IMMEDIATE");
      work();
      run("COMMIT");
    } catch (const SQLite::Exception& error) {
      give_up_after(error);
      throw;
    } catch (...) {
      roll_back();
      throw;
    }
    count_commit(std::chrono::steady_clock::now() - began);
  }

 private:
  SQLite::Statement& prepared(const char* sql);
  void give_up_after(const SQLite::Exception& error);
  void roll_back();

  SQLite::Database connection_;
  std::unordered_map<const char*, SQLite::Statement> statements_;
};

}  // namespace sandtable::store
