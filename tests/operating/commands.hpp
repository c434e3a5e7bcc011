#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <google/protobuf/struct.pb.h>

#include <map>

#include "support/client.hpp"
#include "support/matchers.hpp"
#include "support/server_process.hpp"

// The program, as its operator runs it.
namespace sandtable::testing {

using Words = std::vector<std::string>;

Finished try_command(const std::filesystem::path& data, Words words, Words environment = {});

// Gives its output. Throws if it fails.
std::string run_command(const std::filesystem::path& data, Words words);

MATCHER_P(FailsSaying, words, "") {
  *result_listener << "status " << arg.status << ": " << arg.errors;
  return arg.status != 0 && arg.output.empty() && arg.errors.find(words) != std::string::npos;
}

// One field of each item of a list, such as "admin members".
Words column_of(const std::filesystem::path& data, Words words, const std::string& field);

// Of the first link in the text.
std::string secret_in(const std::string& text);

// The first column of the first row.
std::string ask_database(const std::filesystem::path& file, const std::string& sql);
void change_database(const std::filesystem::path& file, const std::string& sql);

void write_file(const std::filesystem::path& file, const std::string& bytes);
Words names_in(const std::filesystem::path& folder);

// Throws if patience runs out first.
void wait_until_cut_off(Client& client);

}  // namespace sandtable::testing
