#pragma once

#include <cstddef>
#include <cstdint>

// Every limit of size, count and rate.
namespace sandtable::limits {

inline constexpr std::uint32_t protocol_version = 1;

// The terminal client: what it reads, how long it waits for a server, and how long between tries.
inline constexpr std::size_t client_reply_bytes = 16 * 1024 * 1024;
inline constexpr std::size_t client_line_bytes = 8 * 1024;
inline constexpr int client_connect_seconds = 15;
inline constexpr int client_idle_seconds = 40;
inline constexpr int client_retry_seconds = 5;
inline constexpr std::size_t client_argument_characters = 200;
inline constexpr int client_tries = 8;
inline constexpr int client_history_lines = 500;

// Orders.
inline constexpr int answers_in_order = 64;

// Scenarios.
inline constexpr std::size_t scenario_bytes = 2 * 1024 * 1024;
inline constexpr int scenario_key_parts = 16;
inline constexpr int table_side_inches = 600;
inline constexpr int terrain_points = 20'000;
inline constexpr int pieces_a_side = 200;
inline constexpr int teams_a_side = 50;
inline constexpr int divisions_a_side = 50;
inline constexpr int areas = 200;
inline constexpr int corners_of_area = 100;
inline constexpr int sequence_cards = 50;
inline constexpr int on_sequence_card = 9;
inline constexpr int cards_a_man = 12;

// A route may turn only at the nearest so many of the corners within its allowance.
inline constexpr std::size_t route_waypoints = 1000;

// Text, in characters.
inline constexpr std::size_t name_characters = 40;
inline constexpr std::size_t chat_characters = 500;
inline constexpr std::size_t least_id_characters = 8;
inline constexpr std::size_t id_characters = 64;
inline constexpr std::size_t least_secret_characters = 22;
inline constexpr std::size_t secret_characters = 128;

// Games.
inline constexpr std::uint32_t entries_in_game = 100'000;
inline constexpr std::uint32_t chat_lines_in_game = 20'000;
inline constexpr std::size_t connections_to_game = 200;
inline constexpr std::size_t changes_waiting_in_game = 64;
inline constexpr int settings_in_request = 500;

// Sets of house rules. A file must fit in a request.
inline constexpr int rule_sets_a_system = 30;
inline constexpr std::size_t rule_file_bytes = 30 * 1024;

// What one reply holds.
inline constexpr std::size_t event_bytes_in_reply = 128 * 1024;
inline constexpr std::uint32_t chat_lines_in_reply = 200;
inline constexpr std::size_t games_in_lobby = 200;

// Connections. A request past its limit is refused; a frame past its own closes the connection.
inline constexpr std::size_t connections = 20'000;
inline constexpr std::size_t request_bytes = 32 * 1024;
inline constexpr std::size_t frame_bytes = 128 * 1024;
inline constexpr std::size_t unsent_bytes = 1024 * 1024;
inline constexpr std::uint32_t http_header_bytes = 16 * 1024;
inline constexpr int http_seconds = 30;
inline constexpr int idle_seconds = 40;

// A connection that asks faster is read more slowly.
inline constexpr int requests_a_second = 2'000;
inline constexpr int requests_in_burst = 4'000;

// How long the store waits for a database that another program has locked.
inline constexpr int database_busy_milliseconds = 2'000;
inline constexpr std::size_t summary_characters = 100;
inline constexpr std::size_t briefing_characters = 4000;

}  // namespace sandtable::limits
