#include "files.hpp"

#include <fmt/format.h>

#include <fstream>

#include "common/random_orders.hpp"
#include "record/checksums.hpp"
#include "record/export_json.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {

wire::Reply HttpReply::reply() const {
  wire::Reply parsed;
  EXPECT_TRUE(parsed.ParseFromString(body)) << body;
  return parsed;
}

HttpReply send_http(const ServerProcess& server, const std::string& request) {
  PlainSocket socket(server.port());
  socket.send(request);

  const std::string response = socket.receive_all();
  const std::size_t body = response.find("\r\n\r\n") + 4;
  return {std::stoi(response.substr(response.find(' '))), response.substr(0, body), response.substr(body)};
}

std::string file_request(const std::string& method, const std::string& ticket, const std::string& body,
                         const std::string& path) {
  return fmt::format("{} {} HTTP/1.1\r\nHost: club\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}", method,
                     path, ticket, body.size(), body);
}

wire::Request ticket_for(wire::FileKind kind, const std::string& club_secret) {
  wire::Request request;
  request.mutable_request_ticket()->set_kind(kind);
  request.mutable_request_ticket()->set_club_secret(club_secret);
  return request;
}

std::string download(const ServerProcess& server, Client& client, wire::FileKind kind) {
  const HttpReply response = send_http(server, file_request("GET", client.call(ticket_for(kind)).ticket().secret()));
  EXPECT_EQ(response.status, 200) << response.body;
  return response.body;
}

wire::Reply upload(ServerProcess& server, const std::string& file) {
  Client uploader(server);
  const wire::Reply issued = uploader.call(ticket_for(wire::FILE_KIND_IMPORT, server.club_secret()));
  return send_http(server, file_request("POST", issued.ticket().secret(), file)).reply();
}

wire::Request timeline_request(bool all_shown) {
  wire::Request request;
  request.mutable_read_timeline()->set_all_shown(all_shown);
  return request;
}

wire::Request moment_request(std::uint32_t update, bool all_shown) {
  wire::Request request;
  request.mutable_read_moment()->set_update(update);
  request.mutable_read_moment()->set_all_shown(all_shown);
  return request;
}

wire::Request luck_request() {
  wire::Request request;
  request.mutable_read_luck();
  return request;
}

Finished sandtable_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("sandtable"));
  return run_to_end(std::move(arguments));
}

Finished command_on_file(const std::string& command, const std::string& text, std::vector<std::string> flags) {
  const TempFolder folder;
  const std::string path = folder.path() / "game.json";
  std::ofstream(path, std::ios::binary) << text;

  flags.insert(flags.begin(), {command, path});
  return sandtable_command(std::move(flags));
}

std::string written_by(const std::string& command, const std::filesystem::path& data, const std::string& game,
                       std::vector<std::string> flags) {
  flags.insert(flags.begin(), {command, game, "-", "--data", data.string()});
  const Finished finished = sandtable_command(std::move(flags));
  EXPECT_EQ(finished.status, 0) << finished.errors;
  return finished.output;
}

stored::Export whole_export(const ServerProcess& server, const std::string& game) {
  return record::read_export(written_by("export", server.data().path(), game));
}

std::string resealed(stored::Export file) {
  record::add_checksums(file);
  return record::write_export(std::move(file));
}

std::string replaced(std::string text, const std::string& old_part, const std::string& new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

void concede(Match& match) {
  const auto& offers = match.bob.update().offers();
  match.play({&match.bob, begin_order(*std::ranges::find(offers, "concede", &wire::Offer::verb))});
}

void play_until_rolls(Match& match, int rolls) {
  const auto is_rolled = [](const wire::Event& event) { return !event.rolls().empty(); };
  match.play_until([&] { return std::ranges::count_if(match.ann.events(), is_rolled) >= rolls; });
}

}  // namespace sandtable::testing
