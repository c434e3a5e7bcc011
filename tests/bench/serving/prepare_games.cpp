// Fills a data folder with games of khril, and prints for each a line of JSON with the frames that will play it.
// Usage: prepare_games FOLDER GROUP..., where a group is GAMES:EARLIER_ORDERS:MOST_ORDERS_PRINTED.

#include <fmt/format.h>

#include <list>
#include <sstream>

#include "scenarios/library.hpp"
#include "support/scripted_game.hpp"

namespace {

using namespace sandtable;

struct Group {
  int games = 0;
  int earlier_orders = 0;
  std::size_t most_orders = 0;
};

Group read_group(const char* text) {
  Group group;
  char first = 0;
  char second = 0;
  std::istringstream fields(text);
  fields >> group.games >> first >> group.earlier_orders >> second >> group.most_orders;
  if (!fields || first != ':' || second != ':') {
    throw std::runtime_error(fmt::format("{} is no group of games", text));
  }
  return group;
}

std::string frame_text(wire::Request request) {
  request.set_id(1);
  const std::string bytes = request.SerializeAsString();
  return fmt::format("\"{:02x}\"", fmt::join(std::vector<unsigned char>(bytes.begin(), bytes.end()), ""));
}

void print_script(bench::ScriptedGame& game, std::size_t most_orders) {
  std::vector<std::string> orders;
  while (orders.size() < most_orders) {
    const std::optional<wire::Request> request = game.next_order();
    if (!request) {
      break;
    }
    orders.push_back(fmt::format("[{},{}]", request->give_order().order().side(), frame_text(*request)));
  }

  fmt::print("{{\"hellos\":[{},{}],\"watch\":{},\"orders\":[{}]}}\n", frame_text(game.player(0).hello()),
             frame_text(game.player(1).hello()), frame_text(game.watch()), fmt::join(orders, ","));
}

void prepare(bench::InnerClub& club, const bench::Tactician& tactician, const Group& group) {
  wire::CreateGame create;
  create.set_scenario(tactician.scenario.name());

  std::list<bench::ScriptedGame> games;
  for (int index = 0; index < group.games; ++index) {
    games.emplace_back(club, tactician, create, index);
  }

  // All the games at once, so that they share commits and their entries are mingled as a club's would be.
  for (int order = 0; order < group.earlier_orders; ++order) {
    for (bench::ScriptedGame& game : games) {
      game.player(0).send(game.next_filler());
    }
    for (bench::ScriptedGame& game : games) {
      game.player(0).await();
    }
  }

  for (bench::ScriptedGame& game : games) {
    print_script(game, group.most_orders);
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 3) {
    throw std::runtime_error("Usage: prepare_games FOLDER GAMES:EARLIER_ORDERS:MOST_ORDERS_PRINTED...");
  }

  bench::InnerClub club(arguments[1]);
  const bench::Tactician tactician(scenarios::find_shipped("khril"));
  for (int index = 2; index < count; ++index) {
    prepare(club, tactician, read_group(arguments[index]));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
