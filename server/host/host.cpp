#include "host/host.hpp"

#include <google/protobuf/stubs/logging.h>
#include <spdlog/spdlog.h>

#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "host/administering.hpp"
#include "host/club_link.hpp"
#include "host/importing.hpp"
#include "host/library_requests.hpp"
#include "host/news.hpp"
#include "host/notice_requests.hpp"
#include "host/pictures.hpp"
#include "host/post_office.hpp"
#include "host/record_requests.hpp"
#include "host/request_counts.hpp"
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
    case wire::Request::kReadNotices:
      return serve(club, call, request.read_notices());
    case wire::Request::kSetNotices:
      return serve(club, call, request.set_notices());
    case wire::Request::kTestNotice:
      return serve(club, call, request.test_notice());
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
    case wire::Request::kRunLab:
      return serve(club, call, request.run_lab(), request.id());
    case wire::Request::kCancelLab:
      return serve(club, call, request.cancel_lab());
    case wire::Request::kWatch:
      return serve(club, call, request.watch());
    case wire::Request::kAsk:
      return serve(club, call, request.ask());
    case wire::Request::kGiveOrder:
      ++request_counts.orders;
      return serve(club, call, request.give_order());
    case wire::Request::kUndo:
      return serve(club, call, request.undo());
    case wire::Request::kSuggest:
      return serve(club, call, request.suggest());
    case wire::Request::kListTrials:
      return serve(club, call, request.list_trials());
    case wire::Request::kTryOut:
      return serve_trial(call, request.try_out());
    case wire::Request::kPassSeat:
      return serve(club, call, request.pass_seat());
    case wire::Request::kDealSeats:
      return serve(club, call, request.deal_seats());
    case wire::Request::kPropose:
      return serve(club, call, request.propose());
    case wire::Request::kVote:
      return serve(club, call, request.vote());
    case wire::Request::kUmpireAct:
      return serve(club, call, request.umpire_act());
    case wire::Request::kReadPiece:
      return serve(club, call, request.read_piece());
    case wire::Request::kWeighRewind:
      return serve(club, call, request.weigh_rewind());
    case wire::Request::kLook:
      return request.look().at_update() > 0 ? look_back(club, call, request.look()) : serve(club, call, request.look());
    case wire::Request::kReadStandingOrders:
      return serve(club, call, request.read_standing_orders());
    case wire::Request::kSetStandingOrder:
      return serve(club, call, request.set_standing_order());
    case wire::Request::kSay:
      return serve(club, call, request.say());
    case wire::Request::kSignal:
      return serve(club, call, request.signal());
    case wire::Request::kSetPace:
      return serve(club, call, request.set_pace());
    case wire::Request::kChase:
      return serve(club, call, request.chase());
    case wire::Request::kSetHoliday:
      return serve(club, call, request.set_holiday());
    case wire::Request::kLooked:
      return serve(club, call, request.looked());
    case wire::Request::kReadHistory:
      return serve(club, call, request.read_history());
    case wire::Request::kReadTimeline:
      return serve(club, call, request.read_timeline());
    case wire::Request::kReadMoment:
      return serve(club, call, request.read_moment());
    case wire::Request::kReadLuck:
      return serve(club, call, request.read_luck());
    case wire::Request::kRequestTicket:
      return serve(club, call, request.request_ticket());
    case wire::Request::kReadProof:
      return serve(club, call, request.read_proof());
    case wire::Request::kListScenarios:
      return serve(club, call, request.list_scenarios());
    case wire::Request::kOpenEditor:
      return serve(club, call, request.open_editor());
    case wire::Request::kOpenScenario:
      return serve(club, call, request.open_scenario());
    case wire::Request::kCheckDraft:
      return serve(club, call, request.check_draft());
    case wire::Request::kLookInDraft:
      return serve(club, call, request.look_in_draft());
    case wire::Request::kSurpriseMe:
      return serve(club, call, request.surprise_me());
    case wire::Request::kSaveScenario:
      return serve(club, call, request.save_scenario());
    case wire::Request::kDeleteScenario:
      return serve(club, call, request.delete_scenario());
    case wire::Request::kReadScenarioFile:
      return serve(club, call, request.read_scenario_file());
    case wire::Request::kReadRoster:
      return serve(club, call, request.read_roster());
    case wire::Request::kWriteScenarioFile:
      return serve(club, call, request.write_scenario_file());
    case wire::Request::kWriteRoster:
      return serve(club, call, request.write_roster());
    case wire::Request::BODY_NOT_SET:
      refuse("The request is empty, or of a kind that this server does not know.");
  }
}

}  // namespace

Host::Host(store::Store& store, std::string_view club_secret, FindSystem find_system, Now now, MakeBot make_bot)
    : club_(new Club{store, secret_hash(club_secret), std::move(find_system), std::move(now),
                     make_bot ? std::move(make_bot) : MakeBot(bots::make_bot)}) {
  for (const store::Waking& waking : store.read().wakings()) {
    club_->alarms.set(waking.game, waking.at);
  }
  sweep_pictures(*club_);
}

Host::~Host() {
  // A room holds the calls that wait their turn, and each of those holds its visitor.
  for (const auto& [connection, visitor] : club_->visitors) {
    visitor->room.reset();
  }
}

void Host::send_notices(const notices::Setup& setup) {
  if (!notices::available_channels(setup).empty()) {
    club_->post_office = std::make_shared<PostOffice>(
        club_->store, club_->now, setup, [this](const store::Notice& notice) { return read_news(*club_, notice); });
  }
}

void Host::set_page_version(std::string version) {
  club_->page_version = std::move(version);
}

void Host::connect(Connection& connection) {
  club_->visitors.emplace(&connection, std::make_shared<Visitor>(Visitor{.connection = &connection}));
}

void Host::disconnect(Connection& connection) {
  const auto gone = club_->visitors.extract(&connection);
  Visitor& visitor = *gone.mapped();
  visitor.connection = nullptr;
  club_->lobby.leave(visitor);
  club_->lab_runs.cancel(visitor);
  club_->record_desk.tickets.withdraw(&connection);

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
    const std::size_t most_bytes = carries_a_scenario(request) ? connection.request_bytes() : limits::request_bytes;
    require(frame.size() <= most_bytes, "A request can have {} bytes at most.", most_bytes);
    require(readable, "The frame is not a Request in protobuf, or holds text that is not UTF-8.");
    require(request.id() != 0, "A request needs an id, from 1.");
    require(call.visitor().greeted || request.has_hello() || request.has_ping(), "The first request must be Hello.");
    dispatch(*club_, call, request);
  });
}

void Host::reject(Connection& connection, const std::string& reason) {
  Call(club_->visitors.at(&connection), 0).refuse(wire::REFUSAL_CODE_MALFORMED, reason);
}

std::optional<Transfer> Host::redeem(std::string_view ticket) {
  return club_->record_desk.tickets.redeem(ticket, Tickets::Clock::now());
}

void Host::fetch_picture(std::string_view id, const Deliver& deliver) {
  deliver_picture(*club_, id, deliver);
}

void Host::import_game(std::string file, const std::function<void(const wire::Reply&)>& done) {
  import_into(*club_, std::move(file), "", done);
}

void Host::administer(const stored::ControlRequest& request, const std::function<void(stored::ControlReply)>& done) {
  host::administer(*club_, request, done);
}

void Host::wake_games() {
  club_->alarms.ring();
  club_->revisits.ring();
  club_->chores.ring();
  if (club_->post_office) {
    club_->post_office->ring();
  }
}

std::size_t Host::games_in_memory() const {
  return club_->rooms.size();
}

std::size_t Host::notices_under_way() const {
  return club_->post_office ? club_->post_office->under_way() : 0;
}

}  // namespace sandtable::host
