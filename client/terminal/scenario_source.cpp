#include "client/terminal/scenario_source.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "client/terminal/play/screen.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

using ScenarioInfos = google::protobuf::RepeatedPtrField<wire::ScenarioInfo>;

std::string bytes_of_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const std::string name = printable(path.string());
  std::ifstream file(path, std::ios::binary);

  // In pieces, since a pipe has no size.
  std::string bytes;
  for (std::array<char, 64 * 1024> piece{}; file.good() && bytes.size() <= most_bytes;) {
    file.read(piece.data(), piece.size());
    bytes.append(piece.data(), file.gcount());
  }

  if (!file.is_open() || file.bad()) {
    refuse("{} cannot be read: {}.", name, std::generic_category().message(errno));
  }
  require(bytes.size() <= most_bytes, "{} is too large: it can have {} MB at most.", name, most_bytes >> 20);
  return bytes;
}

bool names_a_file(const std::string& argument) {
  std::error_code unused;
  const std::filesystem::file_status status = std::filesystem::status(argument, unused);
  return lower_case(argument).ends_with(".toml") || (exists(status) && !is_directory(status));
}

// As a compiler does, so that an editor can go to the place.
void print_problem(const std::string& file, const wire::Problem& problem) {
  const std::string place = problem.line() > 0 ? fmt::format(":{}:{}", problem.line(), problem.column()) : "";
  Screen(stderr).print(fmt::format("{}{}: {}: {}{}{}", file, place, problem.warning() ? "warning" : "error",
                                   problem.text(), problem.mend().empty() ? "" : " ", problem.mend()));
}

ScenarioSource from_file(Connection& connection, const Link& club, const std::string& file,
                         const ScenarioInfos& shipped) {
  wire::Request request;
  request.mutable_read_scenario_file()->set_file(bytes_of_file(file, limits::scenario_bytes));
  open_editor(connection, club);
  const wire::DraftReport report = connection.call(request).draft_report();

  for (const wire::Problem& problem : report.problems()) {
    print_problem(file, problem);
  }
  require(report.has_draft() && std::ranges::all_of(report.problems(), &wire::Problem::warning),
          "No game was created. Mend the file, and try again.");

  ScenarioSource source{.draft = report.draft()};
  std::ranges::transform(report.draft().sides(), std::back_inserter(source.sides), &wire::DraftSide::name);
  if (const auto like = std::ranges::find(shipped, report.draft().system(), &wire::ScenarioInfo::system);
      like != shipped.end()) {
    source.of_same_system = like->name();
  }
  return source;
}

ScenarioSource from_info(const wire::ScenarioInfo& info) {
  ScenarioSource source{.name = info.name(), .of_same_system = info.name()};
  std::ranges::transform(info.sides(), std::back_inserter(source.sides), &wire::SideInfo::name);
  return source;
}

ScenarioSource from_library(Connection& connection, const Link& club, const std::string& name) {
  wire::Request request;
  request.mutable_list_scenarios()->set_club_secret(club.secret);
  const wire::Library library = connection.call(request).library();

  std::vector<wire::ScenarioInfo> fitting;
  for (const wire::LibraryScenario& listing : library.scenarios()) {
    if (listing.info().name() == name) {
      fitting = {listing.info()};
      break;
    }
    if (lower_case(listing.info().title()) == lower_case(name)) {
      fitting.push_back(listing.info());
    }
  }

  if (fitting.size() != 1) {
    // The server's refusal says what he may have meant.
    request.mutable_read_rules()->set_scenario(name);
    connection.call(request);
    refuse("The club's library has just changed. Try again.");
  }

  const wire::ScenarioInfo& info = fitting.front();
  ScenarioSource source = from_info(info);
  source.secrets_withheld = info.has_secrets() && (!info.has_owner() || info.owner().id() != connection.member().id());
  return source;
}

wire::Reply reply_in(const HttpAnswer& answer, const Server& server) {
  wire::Reply reply;
  if (!reply.ParseFromString(answer.body) || !(reply.has_refusal() || reply.has_stored_picture())) {
    constexpr unsigned too_large = 413;
    refuse("{} would not take it (HTTP status {}).{}", server.address.authority, answer.status,
           answer.status == too_large ? " Its proxy may be set to refuse a file of this size." : "");
  }
  return reply;
}

}  // namespace

ScenarioSource find_scenario(Connection& connection, const Link& club, const std::string& argument) {
  wire::Request request;
  request.mutable_list_games();
  const ScenarioInfos shipped = connection.call(request).lobby().scenarios();

  if (const auto found = std::ranges::find(shipped, argument, &wire::ScenarioInfo::name); found != shipped.end()) {
    return from_info(*found);
  }
  return names_a_file(argument)
             ? from_file(connection, club, argument, shipped)
             : from_library(connection, club,
                            checked_line(argument, "The scenario's name", limits::client_argument_characters));
}

void open_editor(Connection& connection, const Link& club) {
  wire::Request request;
  request.mutable_open_editor()->set_club_secret(club.secret);
  connection.call(request);
}

std::string upload_picture(Connection& connection, const Server& server, const Link& club,
                           const std::string& scenario_file, const wire::Backdrop& backdrop) {
  // The name has come back from the server, which is not to choose among this machine's other folders.
  const std::filesystem::path path =
      std::filesystem::path(scenario_file).parent_path() / std::filesystem::path(backdrop.file_name()).filename();
  const std::string bytes = bytes_of_file(path, limits::picture_bytes);

  wire::Request request;
  request.mutable_request_ticket()->set_kind(wire::FILE_KIND_PICTURE);
  request.mutable_request_ticket()->set_club_secret(club.secret);
  const auto send = [&] {
    const std::string ticket = connection.call(request).ticket().secret();
    return reply_in(post_file(server.address, server.ca_file, ticket, bytes), server);
  };

  try {
    return until_answered(send).stored_picture().picture();
  } catch (const Refusal& refusal) {
    refuse("{}: {}", printable(path.string()), refusal.what());
  }
}

}  // namespace sandtable::terminal
