#pragma once

#include <gmock/gmock.h>

#include "store/export.pb.h"
#include "support/match.hpp"
#include "support/server_process.hpp"
#include "wire/record.pb.h"

// Fetching, sending and checking the files of a game, as a page or an operator does.
namespace sandtable::testing {

struct HttpReply {
  int status = 0;
  std::string headers;
  std::string body;

  wire::Reply reply() const;
};

HttpReply send_http(const ServerProcess& server, const std::string& request);
std::string file_request(const std::string& method, const std::string& ticket, const std::string& body = {},
                         const std::string& path = "/file");

wire::Request ticket_for(wire::FileKind kind, const std::string& club_secret = {});
std::string download(const ServerProcess& server, Client& client, wire::FileKind kind);
wire::Reply upload(ServerProcess& server, const std::string& file);

wire::Request timeline_request(bool all_shown = false);
wire::Request moment_request(std::uint32_t update, bool all_shown = false);
wire::Request luck_request();

Finished sandtable_command(std::vector<std::string> arguments);

// `sandtable COMMAND FILE FLAGS...`, with a file that holds the text.
Finished command_on_file(const std::string& command, const std::string& text, std::vector<std::string> flags = {});

// What `sandtable export` or `sandtable report` prints.
std::string written_by(const std::string& command, const std::filesystem::path& data, const std::string& game,
                       std::vector<std::string> flags = {});
stored::Export whole_export(const ServerProcess& server, const std::string& game);

// With its checksums made anew, as a careful forger would.
std::string resealed(stored::Export file);

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part);

void concede(Match& match);

// Until the players have been shown so many rolls.
void play_until_rolls(Match& match, int rolls);

MATCHER_P(FailsSaying, words, "") {
  *result_listener << "status " << arg.status << ", output: " << arg.output << ", errors: " << arg.errors;
  return arg.status == 1 && arg.output.empty() && arg.errors.find(words) != std::string::npos;
}

}  // namespace sandtable::testing
