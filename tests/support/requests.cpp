#include "support/requests.hpp"

#include <fmt/format.h>

#include <atomic>

#include "common/limits.hpp"

namespace sandtable::testing::requests {

std::string unique_text() {
  static std::atomic<int> made = 0;
  return fmt::format("made-up-by-a-test-{:08}", ++made);
}

wire::Request hello(const std::string& member_secret) {
  wire::Request request;
  request.mutable_hello()->set_protocol(limits::protocol_version);
  request.mutable_hello()->set_member_secret(member_secret);
  return request;
}

wire::Request ping() {
  wire::Request request;
  request.mutable_ping();
  return request;
}

wire::Request open_link(const std::string& secret) {
  wire::Request request;
  request.mutable_open_link()->set_secret(secret);
  return request;
}

wire::Request enrol(const std::string& name, const std::string& member_secret, const std::string& link_secret) {
  wire::Request request;
  request.mutable_enrol()->set_name(name);
  request.mutable_enrol()->set_member_secret(member_secret);
  request.mutable_enrol()->set_link_secret(link_secret);
  return request;
}

wire::Request rename(const std::string& name) {
  wire::Request request;
  request.mutable_rename()->set_name(name);
  return request;
}

wire::Request accept(const std::string& secret) {
  wire::Request request;
  request.mutable_accept_invitation()->set_secret(secret);
  return request;
}

wire::Request create_game(const std::string& club_secret, const std::vector<std::uint32_t>& own_sides) {
  wire::Request request;
  request.mutable_create_game()->set_club_secret(club_secret);
  request.mutable_create_game()->set_scenario("khril");
  request.mutable_create_game()->mutable_own_sides()->Add(own_sides.begin(), own_sides.end());
  return request;
}

wire::Request reinvite(const std::string& game, std::optional<std::uint32_t> seat) {
  wire::Request request;
  request.mutable_reinvite()->set_game(game);
  if (seat) {
    request.mutable_reinvite()->set_seat(*seat);
  }
  return request;
}

wire::Request list_games() {
  wire::Request request;
  request.mutable_list_games();
  return request;
}

wire::Request glance_at_game(const std::string& game) {
  wire::Request request;
  request.mutable_glance()->set_game(game);
  return request;
}

wire::Request glance_at_scenario(const std::string& scenario) {
  wire::Request request;
  request.mutable_glance()->set_scenario(scenario);
  return request;
}

wire::Request read_rules(const std::string& system) {
  wire::Request request;
  request.mutable_read_rules()->set_system(system);
  return request;
}

wire::Request watch(const std::string& game, const std::string& onlooker_secret) {
  wire::Request request;
  request.mutable_watch()->set_game(game);
  request.mutable_watch()->set_onlooker_secret(onlooker_secret);
  request.mutable_watch()->set_changes_only(true);
  return request;
}

wire::Request ask(const wire::Order& order) {
  wire::Request request;
  *request.mutable_ask() = order;
  return request;
}

wire::Request give(const wire::Order& order) {
  wire::Request request;
  request.mutable_give_order()->set_id(unique_text());
  *request.mutable_give_order()->mutable_order() = order;
  return request;
}

wire::Request undo(std::uint32_t at_update) {
  wire::Request request;
  request.mutable_undo()->set_id(unique_text());
  request.mutable_undo()->set_at_update(at_update);
  return request;
}

wire::Request look(std::uint32_t piece) {
  wire::Request request;
  request.mutable_look()->set_piece(piece);
  return request;
}

wire::Request say(const std::string& text) {
  wire::Request request;
  request.mutable_say()->set_id(unique_text());
  request.mutable_say()->set_text(text);
  return request;
}

wire::Request read_history(std::uint32_t before_update) {
  wire::Request request;
  request.mutable_read_history()->set_before_update(before_update);
  return request;
}

wire::Request read_proof() {
  wire::Request request;
  request.mutable_read_proof();
  return request;
}

}  // namespace sandtable::testing::requests
