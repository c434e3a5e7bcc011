// How long the host takes to answer an order, a preview and a reach: in khril, in ten khrils side by side, and in
// a maze of 2,000 wall segments.

#include <fmt/format.h>

#include <chrono>
#include <numeric>

#include "host/secrets.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"
#include "support/scripted_game.hpp"

namespace {

using namespace sandtable;

constexpr double most_milliseconds = 20;
constexpr std::size_t orders_timed = 2000;

void shift(wire::Point& point, Point by) {
  point = to_wire(from_wire(point) + by);
}

void shift(google::protobuf::RepeatedPtrField<wire::Point>& points, Point by) {
  for (wire::Point& point : points) {
    shift(point, by);
  }
}

// Two across and five down. With no zones, the men start where they stand.
wire::Draft ten_times(const wire::Draft& one) {
  wire::Draft ten = one;
  wire::Table& table = *ten.mutable_table();
  table.set_width(2 * one.table().width());
  table.set_depth(5 * one.table().depth());
  table.clear_zones();

  for (int copy = 1; copy < 10; ++copy) {
    const Point by{copy % 2 * one.table().width(), copy / 2 * one.table().depth()};
    for (const wire::Feature& feature : one.table().features()) {
      shift(*(*table.add_features() = feature).mutable_points(), by);
    }
    for (const wire::Objective& objective : one.table().objectives()) {
      wire::Objective& added = *table.add_objectives() = objective;
      added.set_name(fmt::format("{} {}", objective.name(), copy));
      shift(*added.mutable_outline()->mutable_points(), by);
    }
    for (int side = 0; side < one.sides_size(); ++side) {
      for (const wire::DraftPiece& man : one.sides(side).pieces()) {
        wire::DraftPiece& added = *ten.mutable_sides(side)->add_pieces() = man;
        added.set_name(fmt::format("{} {}", man.name(), copy));
        added.set_team(man.team() + 3 * copy);
        shift(*added.mutable_at(), by);
      }
    }
  }
  return ten;
}

// Khril's men and objectives among 250 round pillars of eight high walls each, as an imported cave might have.
wire::Draft among_pillars(wire::Draft draft) {
  constexpr Point rim[] = {{60, 0}, {42, 42}, {0, 60}, {-42, 42}, {-60, 0}, {-42, -42}, {0, -60}, {42, -42}, {60, 0}};

  draft.mutable_table()->clear_features();
  for (int pillar = 0; pillar < 250; ++pillar) {
    const Point centre{1000 + pillar % 18 * 305, 250 + pillar / 18 * 320 + pillar % 2 * 120};
    wire::Feature& wall = *draft.mutable_table()->add_features();
    wall.set_kind(wire::TERRAIN_KIND_HIGH_WALL);
    for (const Point corner : rim) {
      *wall.add_points() = to_wire(centre + corner);
    }
  }
  return draft;
}

wire::Draft with_hidden_movement(wire::Draft draft) {
  wire::Setting& setting = *draft.add_settings();
  setting.set_name("hidden-movement");
  setting.set_value("true");
  return draft;
}

class Timings {
 public:
  void time(bench::Player& player, const wire::Request& request) {
    const auto began = std::chrono::steady_clock::now();
    player.call(request);
    taken_.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  }

  // Gives the 99th percentile.
  double report(std::string_view table, std::string_view request) {
    std::ranges::sort(taken_);
    const double nearly_worst = taken_.at(taken_.size() * 99 / 100);
    fmt::print("{:<12} {:<8} {:>6} {:>8.3f} {:>8.3f} {:>8.3f}\n", table, request, taken_.size(),
               std::reduce(taken_.begin(), taken_.end()) / static_cast<double>(taken_.size()), nearly_worst,
               taken_.back());
    return nearly_worst;
  }

 private:
  std::vector<double> taken_;
};

// Gives the greater 99th percentile, of the orders and of the reaches.
double measure(bench::InnerClub& club, std::string_view name, const wire::Draft& draft) {
  const bench::Tactician tactician(scenarios::scenario_of(name, draft));
  wire::CreateGame create;
  *create.mutable_draft() = draft;

  Timings orders;
  Timings previews;
  Timings reaches;
  std::optional<bench::ScriptedGame> game;
  for (std::size_t given = 0; given < orders_timed; ++given) {
    std::optional<wire::Request> request = game ? game->next_order() : std::nullopt;
    if (!request) {
      request = game.emplace(club, tactician, create, given).next_order();
    }

    const wire::Order& order = request.value().give_order().order();
    bench::Player& player = game->player(order.side());
    wire::Request ask;
    *ask.mutable_ask() = order;
    previews.time(player, ask);
    if (order.verb() == "move") {
      ask.mutable_ask()->clear_answers();
      reaches.time(player, ask);
    }
    orders.time(player, *request);
  }

  const double order = orders.report(name, "order");
  previews.report(name, "preview");
  return std::max(order, reaches.report(name, "reach"));
}

}  // namespace

int main() try {
  const std::filesystem::path folder = "build/big-table-" + host::fresh_id();
  const wire::Draft khril = scenarios::draft_of(scenarios::find_shipped("khril"));
  double slowest = 0;

  fmt::print("Milliseconds from a request to its answer, with the commit, as scripted bots play\n");
  fmt::print("table        request   count     mean      p99    worst\n");
  {
    bench::InnerClub club(folder);
    measure(club, "khril", khril);
    slowest = measure(club, "ten khrils", ten_times(khril));
    slowest = std::max(slowest, measure(club, "ten, hidden", with_hidden_movement(ten_times(khril))));
    measure(club, "2,000 walls", among_pillars(khril));
  }
  std::filesystem::remove_all(folder);

  const bool is_met = slowest <= most_milliseconds;
  fmt::print("{} 99% of orders and of reaches within {} ms, in ten khrils\n",
             is_met ? "Met:   " : "MISSED:", most_milliseconds);
  return is_met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
