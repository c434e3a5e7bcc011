#include "operating/commands.hpp"

#include <google/protobuf/util/json_util.h>

#include <fstream>

#include "support/patience.hpp"

namespace sandtable::testing {

Finished try_command(const std::filesystem::path& data, Words words, Words environment) {
  words.insert(words.begin(), program("sandtable"));
  words.insert(words.end(), {"--data", data.string()});
  return run_to_end(std::move(words), std::move(environment));
}

std::string run_command(const std::filesystem::path& data, Words words) {
  const Finished finished = try_command(data, std::move(words));
  if (finished.status != 0) {
    throw std::runtime_error("the command failed: " + finished.errors);
  }
  return finished.output;
}

Words column_of(const std::filesystem::path& data, Words words, const std::string& field) {
  words.emplace_back("--json");
  google::protobuf::ListValue list;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(run_command(data, words), &list).ok());

  Words column;
  for (const google::protobuf::Value& item : list.values()) {
    column.push_back(item.struct_value().fields().at(field).string_value());
  }
  return column;
}

std::string secret_in(const std::string& text) {
  const std::size_t start = text.find('=', text.find('#')) + 1;
  return text.substr(start, text.find('\n', start) - start);
}

std::string ask_database(const std::filesystem::path& file, const std::string& sql) {
  return SQLite::Database(file.string()).execAndGet(sql).getString();
}

void change_database(const std::filesystem::path& file, const std::string& sql) {
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
}

void write_file(const std::filesystem::path& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

Words names_in(const std::filesystem::path& folder) {
  Words names;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

void wait_until_cut_off(Client& client) {
  wait_until("he is cut off", [&] {
    try {
      client.catch_up();
      return false;
    } catch (const Disconnected&) {
      return true;
    }
  });
}

}  // namespace sandtable::testing
