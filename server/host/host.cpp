#include "host/host.hpp"

#include <google/protobuf/stubs/logging.h>
#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "host/requests.hpp"
#include "host/secrets.hpp"
#include "host/watching.hpp"

namespace sandtable::host {
namespace {

bool parse_request(std::string_view frame, wire::Request& request) {
  // Protobuf would write a line to the log for each bad string that a stranger sends.
  const google::protobuf::LogSilencer quiet;
  if (!request.ParseFromArray(frame.data(), static_cast<int>(frame.size()))) {
    return false;
  }

  request.DiscardUnknownFields();
  return true;
}

void dispatch(Club& club, const Call& call, const wire::Request& request) {
  switch (request.body_case()) {
    case wire::Request::kHello:
      return serve(club, call, request.hello());
    case wire::Request::kPing:
      return call.done();
    case wire::Request::kOpenLink:
      return serve(club, call, request.open_link());
    case wire::Request::kEnrol:
      return serve(club, call, request.enrol());
    case wire::Request::kRename:
      return serve(club, call, request.rename());
    case wire::Request::kAcceptInvitation:
      return serve(club, call, request.accept_invitation());
    case wire::Request::kCreateGame:
      return serve(club, call, request.create_game());
    case wire::Request::kReinvite:
      return serve(club, call, request.reinvite());
    case wire::Request::kListGames:
      return serve(club, call, request.list_games());
    case wire::Request::kGlance:
      return serve(club, call, request.glance());
    case wire::Request::kReadRules:
      return serve(club, call, request.read_rules());
    case wire::Request::kListRuleSets:
      return serve(club, call, request.list_rule_sets());
    case wire::Request::kSaveRuleSet:
      return serve(club, call, request.save_rule_set());
    case wire::Request::kDeleteRuleSet:
      return serve(club, call, request.delete_rule_set());
    case wire::Request::kExportRules:
      return serve(club, call, request.export_rules());
    case wire::Request::kImportRules:
      return serve(club, call, request.import_rules());
    case wire::Request::kWatch:
      return serve(club, call, request.watch());
    case wire::Request::kAsk:
      return serve(club, call, request.ask());
    case wire::Request::kGiveOrder:
      return serve(club, call, request.give_order());
    case wire::Request::kUndo:
      return serve(club, call, request.undo());
    case wire::Request::kLook:
      return serve(club, call, request.look());
    case wire::Request::kSay:
      return serve(club, call, request.say());
    case wire::Request::kReadHistory:
      return serve(club, call, request.read_history());
    case wire::Request::kReadProof:
      return serve(club, call, request.read_proof());
    case wire::Request::BODY_NOT_SET:
      refuse("The request is empty, or of a kind that this server does not know.");
  }
}

}  // namespace

Host::Host(store::Store& store, std::string_view club_secret, FindSystem find_system)
    : club_(new Club{store, secret_hash(club_secret), std::move(find_system)}) {}

Host::~Host() {
  // A room holds the calls that wait their turn, and each of those holds its visitor.
  for (const auto& [connection, visitor] : club_->visitors) {
    visitor->room.reset();
  }
}

void Host::connect(Connection& connection) {
  club_->visitors.emplace(&connection, std::make_shared<Visitor>(Visitor{.connection = &connection}));
}

void Host::disconnect(Connection& connection) {
  const auto gone = club_->visitors.extract(&connection);
  Visitor& visitor = *gone.mapped();
  visitor.connection = nullptr;
  club_->lobby.leave(visitor);

  try {
    stop_watching(*club_, visitor);
  } catch (const std::exception& error) {
    spdlog::error("A departure could not be announced: {}", error.what());
  }
}

void Host::receive(Connection& connection, std::string_view frame) {
  wire::Request request;
  const bool readable = parse_request(frame, request);

  // Even a request that breaks off part way may have given its id, which comes first.
  const Call call(club_->visitors.at(&connection), request.id());
  call.attempt([&] {
    require(frame.size() <= limits::request_bytes, "A request can have {} bytes at most.", limits::request_bytes);
    require(readable, "The frame is not a Request in protobuf, or holds text that is not UTF-8.");
    require(request.id() != 0, "A request needs an id, from 1.");
    require(call.visitor().greeted || request.has_hello() || request.has_ping(), "The first request must be Hello.");
    dispatch(*club_, call, request);
  });
}

void Host::reject(Connection& connection, const std::string& reason) {
  Call(club_->visitors.at(&connection), 0).refuse(wire::REFUSAL_CODE_MALFORMED, reason);
}

std::size_t Host::games_in_memory() const {
  return club_->rooms.size();
}

}  // namespace sandtable::host
