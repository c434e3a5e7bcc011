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

// Bots: the most playouts that the search may be given for one decision.
inline constexpr int search_playouts = 100'000;

// Scenarios.
inline constexpr std::size_t scenario_bytes = 2 * 1024 * 1024;
inline constexpr int scenario_key_parts = 16;
inline constexpr int table_side_inches = 600;
inline constexpr int terrain_points = 20'000;
inline constexpr int pieces_a_side = 200;
inline constexpr int teams_a_side = 50;
inline constexpr int divisions_a_side = 50;
inline constexpr int forces_a_side = 12;
inline constexpr int regions = 40;
inline constexpr int areas = 200;
inline constexpr int corners_of_area = 100;
inline constexpr int sequence_cards = 50;
inline constexpr int on_sequence_card = 9;
inline constexpr int cards_a_man = 12;
inline constexpr int objectives = 50;
inline constexpr std::size_t summary_characters = 100;
inline constexpr std::size_t briefing_characters = 4000;
inline constexpr std::size_t problems_listed = 100;

// A scenario's terrain. An outline is that of a zone or an objective, and an overlap is a door or window on a length
// of wall.
inline constexpr int terrain_features = 10'000;
inline constexpr int corners_of_outline = 500;
inline constexpr int opening_overlaps = 100'000;
inline constexpr int feature_height_inches = 100;
inline constexpr int road_width_inches = 24;
inline constexpr int objective_points = 1'000;
inline constexpr int region_points = 9;
inline constexpr std::size_t file_name_characters = 200;

// Checking one: how much text is parsed again in search of more mistakes, and how many times the outlines may cross
// the rows on which the ways across a table are worked out.
inline constexpr std::size_t reparsed_bytes = 16 * 1024 * 1024;
inline constexpr std::size_t walkway_crossings = 3'000'000;

// What users bring to a scenario.
inline constexpr std::size_t roster_bytes = 1024 * 1024;
inline constexpr std::size_t map_bytes = 48 * 1024 * 1024;
inline constexpr int map_nesting = 32;
inline constexpr std::size_t picture_bytes = 36 * 1024 * 1024;
inline constexpr std::uint32_t picture_side_pixels = 16'384;

// The rows of a roster that are not empty.
inline constexpr std::size_t roster_rows = 2'000;
inline constexpr std::size_t roster_rows_above_header = 100;

// A Universal VTT map, with what lies off its picture: its points and lines, its largest number, and its parsed JSON.
inline constexpr int map_points = 200'000;
inline constexpr int map_number = 1'000'000;
inline constexpr std::size_t map_memory_bytes = 192 * 1024 * 1024;

// The club's library. A picture that no scenario or game has is kept for a time, since a draft may.
inline constexpr std::size_t library_scenarios = 1'000;
inline constexpr std::uint64_t library_picture_bytes = 2ULL * 1024 * 1024 * 1024;
inline constexpr std::uint32_t unused_picture_seconds = 90 * 24 * 60 * 60;
inline constexpr std::size_t editor_request_bytes = scenario_bytes + 64 * 1024;
inline constexpr std::size_t editor_jobs_waiting = 32;

// A picture is stored and swept away in parts, so that an order never waits for more than one.
inline constexpr std::size_t picture_part_bytes = 256 * 1024;
inline constexpr std::uint32_t picture_sweep_seconds = 24 * 60 * 60;

// The terminal client gives up an upload that has stalled for so long.
inline constexpr int client_upload_seconds = 120;

// A battle report does without a larger picture.
inline constexpr std::size_t picture_bytes_in_report = 8 * 1024 * 1024;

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

// So many prepared sets of rules outlast their games, since a thumbnail or an alarm loads a game for only a moment.
inline constexpr std::size_t rules_kept_prepared = 8;

// How long the server leaves a game that it could not read, since the fault may pass.
inline constexpr std::uint32_t unreadable_retry_seconds = 60 * 60;

// Seats, and all who have ever sat in them.
inline constexpr std::size_t seats_a_side = 24;
inline constexpr std::size_t sitters_in_game = 200;
inline constexpr std::uint32_t proposal_seconds = 3 * 24 * 60 * 60;
inline constexpr int signals_a_second = 8;

// The umpire.
inline constexpr std::size_t reason_characters = 200;
inline constexpr std::uint32_t least_clock_seconds = 1;
inline constexpr std::uint32_t clock_seconds = 7 * 24 * 60 * 60;
inline constexpr std::uint32_t dice_in_free_roll = 20;
inline constexpr std::uint32_t sides_in_free_roll = 1000;

// Bots in seats. One that has given so many orders in a go is made to end it.
inline constexpr int bot_orders_in_go = 1000;
inline constexpr std::uint32_t bot_retry_seconds = 60;
inline constexpr int suggestions_waiting_in_game = 16;

// Correspondence: the most that a game can allow for each move.
inline constexpr std::uint32_t days_for_move = 30;

// A side's first move under deadlines that someone else has brought in has at least this long.
inline constexpr std::uint32_t days_of_grace = 14;

// From a holiday's start to its end.
inline constexpr std::uint32_t holiday_days = 42;

// In one game, a member's log marks so many of the latest orders that his standing orders gave.
inline constexpr int standing_orders_marked = 500;

// A notice goes once its member has not acted in the game for this long.
inline constexpr std::uint32_t notice_delay_seconds = 5 * 60;

// After a restart, bots and standing orders have this long to settle what they can before any notice goes.
inline constexpr std::uint32_t notice_settling_seconds = 30;

// For one attempt at delivery, from start to end.
inline constexpr int notice_attempt_seconds = 8;

// The wait after a failure doubles from the first to the longest. A notice that still fails at this age is given up.
inline constexpr std::uint32_t notice_first_retry_seconds = 60;
inline constexpr std::uint32_t notice_longest_retry_seconds = 60 * 60;
inline constexpr std::uint32_t notice_life_seconds = 7 * 24 * 60 * 60;

// On each channel. A member has one under way at most.
inline constexpr std::size_t notices_under_way = 8;

inline constexpr std::size_t test_notices_an_hour = 6;
inline constexpr std::size_t test_notices_an_hour_in_club = 120;

inline constexpr std::size_t mail_address_characters = 254;
inline constexpr std::size_t webhook_characters = 500;

// Of each name or title in a notice. Escaped, four of them fit every channel's limit.
inline constexpr std::size_t notice_field_characters = 150;

// Sets of house rules. A file must fit in a request.
inline constexpr int rule_sets_a_system = 30;
inline constexpr std::size_t rule_file_bytes = 30 * 1024;

// The record. A transfer is a download or an upload, and an errand is a reading of a whole game.
inline constexpr std::size_t export_bytes = 112 * 1024 * 1024;
inline constexpr std::size_t errands_waiting = 64;
inline constexpr std::size_t tickets = 1'000;
inline constexpr std::size_t tickets_a_connection = 4;
inline constexpr int ticket_seconds = 60;
inline constexpr std::size_t transfers = 8;
inline constexpr int transfer_seconds = 15 * 60;
inline constexpr int marks_in_timeline = 2'000;
inline constexpr std::size_t lines_in_report = 200;

// All the downloads and uploads that are under way. It has room for two of the largest, and small ones beside them.
inline constexpr std::size_t transfer_bytes_in_memory = 256 * 1024 * 1024;

// What a command sends to a running server, and how long either waits for the other.
inline constexpr std::size_t control_bytes = export_bytes + 64 * 1024;
inline constexpr int control_seconds = 5 * 60;

// The lab on the command line. A variant is one set of house rules among those compared.
inline constexpr int lab_games = 100'000'000;
inline constexpr std::size_t lab_variants = 50;
inline constexpr int lab_threads = 256;
inline constexpr std::size_t lab_failures_listed = 5;

// The lab in the server, which plays one run at a time.
inline constexpr int hosted_lab_usual_games = 400;
inline constexpr int hosted_lab_games = 2'000;
inline constexpr int hosted_lab_cpu_seconds = 30;
inline constexpr std::size_t hosted_lab_runs_waiting = 8;
inline constexpr int hosted_lab_report_milliseconds = 250;

// What one reply holds.
inline constexpr std::size_t event_bytes_in_reply = 128 * 1024;

// Each is read from the store on the event loop, however little it tells.
inline constexpr std::uint32_t updates_in_reply = 500;
inline constexpr std::uint32_t chat_lines_in_reply = 200;
inline constexpr std::size_t games_in_lobby = 200;

// When a member's list changes faster than this, the changes of one pass of the event loop are sent as one.
inline constexpr std::size_t lobby_bytes_a_second = 256 * 1024;

// Connections. A request past its limit is refused; a frame past its own closes the connection.
inline constexpr std::size_t connections = 20'000;
inline constexpr std::size_t request_bytes = 32 * 1024;
inline constexpr std::size_t frame_bytes = 128 * 1024;
inline constexpr std::size_t unsent_bytes = 1024 * 1024;
inline constexpr std::uint32_t http_header_bytes = 16 * 1024;
inline constexpr int http_seconds = 30;
inline constexpr int idle_seconds = 40;

// One address, which may be a whole club's. Links that prove wrong are answered more and more slowly.
inline constexpr std::size_t connections_an_address = 300;
inline constexpr int wrong_links_in_burst = 30;
inline constexpr int wrong_links_a_minute = 30;
inline constexpr int members_an_address_an_hour = 200;
inline constexpr int games_an_address_an_hour = 300;

// A connection that asks faster is read more slowly.
inline constexpr int requests_a_second = 2'000;
inline constexpr int requests_in_burst = 4'000;

// The system's own buffers for one connection, which count towards what a stalled reader holds.
inline constexpr std::size_t system_send_bytes = 256 * 1024;
inline constexpr std::size_t system_receive_bytes = 128 * 1024;

// Files that connections may not use up, so that the store and the operator's commands can still open theirs.
inline constexpr std::size_t files_in_reserve = 64;

// All the pictures that are being sent. Further ones wait their turn.
inline constexpr std::size_t picture_bytes_in_memory = 128 * 1024 * 1024;

// One address. A browser opens up to six HTTP connections, and keeps them for a while.
inline constexpr std::size_t http_connections_an_address = 400;
inline constexpr std::size_t transfers_an_address = 6;
inline constexpr int games_of_bots_an_address_an_hour = 30;
inline constexpr std::size_t addresses_remembered = 20'000;

// The part of the event loop's time that requests may take, once a burst is spent: one part in so many.
inline constexpr int loop_parts_a_connection = 4;
inline constexpr int loop_parts_an_address = 2;
inline constexpr int loop_seconds_in_burst = 2;

// Shorter than any client waits for an answer.
inline constexpr int longest_pause_seconds = 5;

// Running the server. With less room than this on its disk it reports trouble, and a backup never leaves it less.
inline constexpr std::uintmax_t spare_disk_bytes = 64 * 1024 * 1024;
inline constexpr int store_probe_seconds = 5;
inline constexpr int backups_kept = 1'000;
inline constexpr std::size_t settings_bytes = 1024 * 1024;

// A club that has ever been backed up is in trouble when its last backup is older.
inline constexpr int backup_overdue_days = 3;

// How long the store waits for a database that another program has locked.
inline constexpr int database_busy_milliseconds = 2'000;

}  // namespace sandtable::limits
