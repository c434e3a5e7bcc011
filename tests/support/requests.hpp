#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wire/envelope.pb.h"

// Requests, without their ids.
namespace sandtable::testing::requests {

// Different each time, and fit for a member's secret or an order's id.
std::string unique_text();

wire::Request hello(const std::string& member_secret = {});
wire::Request ping();
wire::Request open_link(const std::string& secret);
wire::Request enrol(const std::string& name, const std::string& member_secret, const std::string& link_secret);
wire::Request rename(const std::string& name);
wire::Request accept(const std::string& secret);
wire::Request create_game(const std::string& club_secret, const std::vector<std::uint32_t>& own_sides = {});
wire::Request reinvite(const std::string& game, std::optional<std::uint32_t> seat);
wire::Request list_games();
wire::Request glance_at_game(const std::string& game);
wire::Request glance_at_scenario(const std::string& scenario);
wire::Request read_rules(const std::string& system = {});

wire::Request watch(const std::string& game, const std::string& onlooker_secret = {});
wire::Request ask(const wire::Order& order);
wire::Request give(const wire::Order& order);
wire::Request undo(std::uint32_t at_update);
wire::Request look(std::uint32_t piece);
wire::Request say(const std::string& text);
wire::Request read_history(std::uint32_t before_update);
wire::Request read_proof();

}  // namespace sandtable::testing::requests
