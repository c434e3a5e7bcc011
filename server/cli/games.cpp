#include "cli/games.hpp"

#include <fmt/chrono.h>

#include "cli/json.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "store/reader.hpp"

namespace sandtable::cli {
namespace {

struct ListedGame {
  std::string id;
  std::string scenario;
  std::string title;
  std::vector<std::string> players;
  std::uint32_t entries = 0;
  stored::Standing standing;
};

ListedGame read_listed_game(store::Reader& reader, const std::string& id) {
  const store::GameRecord record = reader.game(id).value();
  const stored::Entry last = reader.last_entry(record.key);

  ListedGame game{.id = id,
                  .scenario = record.info->name(),
                  .title = record.info->title(),
                  .entries = last.number(),
                  .standing = last.standing()};
  for (const store::Seat& seat : record.seats) {
    game.players.push_back(seat.holder ? seat.holder->name : seat.bot.empty() ? "" : seat.bot + " (bot)");
  }
  return game;
}

void print_games_as_json(const std::vector<ListedGame>& games) {
  google::protobuf::ListValue list;
  for (const ListedGame& game : games) {
    auto& fields = *list.add_values()->mutable_struct_value()->mutable_fields();
    fields["id"].set_string_value(game.id);
    fields["scenario"].set_string_value(game.scenario);
    fields["title"].set_string_value(game.title);
    fields["entries"].set_number_value(game.entries);
    fields["finished"].set_bool_value(game.standing.finished());
    fields["stage"].set_string_value(game.standing.stage());
    fields["played_at"].set_number_value(game.standing.played_at());
    for (const std::string& player : game.players) {
      fields["players"].mutable_list_value()->add_values()->set_string_value(player);
    }
  }

  print_json(list);
}

void print_games_as_table(std::vector<ListedGame> games) {
  if (games.empty()) {
    fmt::print("There are no games yet.\n");
    return;
  }

  constexpr std::string_view row = "{:<16}  {:<28}  {:>7}  {:<16}  {:<20}  {}\n";
  fmt::print(row, "GAME", "SCENARIO", "ENTRIES", "LAST PLAYED", "STAGE", "PLAYERS");
  for (ListedGame& game : games) {
    std::replace(game.players.begin(), game.players.end(), std::string(), std::string("(open)"));
    const std::string played = fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(game.standing.played_at()));
    fmt::print(row, game.id, printable(game.title), game.entries, played, printable(game.standing.stage()),
               printable(listed(game.players)));
  }
}

}  // namespace

void list_games(const GamesOptions& options) {
  store::Reader reader(options.data);
  std::vector<ListedGame> games;
  std::vector<std::string> damaged;

  for (const std::string& id : reader.all_games()) {
    try {
      games.push_back(read_listed_game(reader, id));
    } catch (const std::exception& error) {
      damaged.push_back(fmt::format("{} ({})", id, error.what()));
    }
  }

  if (options.json) {
    print_games_as_json(games);
  } else {
    print_games_as_table(std::move(games));
  }
  require(damaged.empty(), "These games cannot be read: {}.", listed(damaged));
}

}  // namespace sandtable::cli
