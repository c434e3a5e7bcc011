#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <atomic>
#include <future>
#include <list>
#include <shared_mutex>

#include "record/archive.hpp"
#include "record/entries.hpp"
#include "rules/systems.hpp"
#include "store/data_folder.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

// The real server, which one thread kills while others play. Whoever calls while it is down waits.
class DoomedServer : public Venue {
 public:
  std::unique_ptr<Line> connect() override {
    const std::shared_lock up(mutex_);
    return process_.connect();
  }

  std::string club_secret() const override { return club_secret_; }
  const std::filesystem::path& folder() const { return process_.data().path(); }

  void kill_and_start() {
    const std::unique_lock down(mutex_);
    process_.kill();
    process_.start();
  }

  std::atomic<int> orders_sent = 0;

 private:
  ServerProcess process_;
  std::string club_secret_ = process_.club_secret();
  std::shared_mutex mutex_;
};

// A game, and all that its players know of it.
struct PlayedGame {
  PlayedGame(Venue& venue, const std::string& scenario) : match(venue, {}, scenario) {}

  Match match;
  std::vector<std::string> orders_confirmed;
  std::optional<Match::Move> unanswered;
  wire::Request last_sent;
};

struct KillTally {
  std::size_t games = 0;
  std::size_t orders = 0;
  std::size_t updates = 0;
  int caught = 0;
  int caught_and_stored = 0;
};

// Two people who play one game after another, come back whenever they are cut off, and resend what had no answer.
class DoggedTable {
 public:
  DoggedTable(DoomedServer& server, std::string scenario, std::uint64_t seed)
      : server_(server), scenario_(std::move(scenario)), seed_(seed) {}

  void play_one_order() {
    for (bool cut_off = false;; cut_off = true) {
      try {
        if (cut_off && !games.empty()) {
          come_back(games.back());
        }
        return give_next_order();
      } catch (const Disconnected&) {
        continue;
      }
    }
  }

  std::list<PlayedGame> games;
  int caught = 0;
  int caught_and_stored = 0;

 private:
  void come_back(PlayedGame& game) {
    const std::uint32_t seen = game.unanswered ? game.unanswered->player->update().number() : 0;
    game.match.ann.reconnect();
    game.match.bob.reconnect();

    if (game.unanswered) {
      const bool was_stored = game.unanswered->player->update().number() > seen;
      send_until_confirmed(game);
      ++caught;
      caught_and_stored += was_stored ? 1 : 0;
    }
  }

  void give_next_order() {
    if (games.empty() || games.back().match.is_over()) {
      games.emplace_back(server_, scenario_).match.random.seed(++seed_);
    }

    PlayedGame& game = games.back();
    game.unanswered = game.match.pick_move();
    game.last_sent = requests::give(game.unanswered->order);
    send_until_confirmed(game);
  }

  void send_until_confirmed(PlayedGame& game) {
    Client& player = *game.unanswered->player;
    const std::uint32_t request = player.send(game.last_sent);
    ++server_.orders_sent;

    const wire::Reply reply = player.await(request);
    if (!reply.has_done()) {
      throw std::runtime_error("a legal order was refused: " + reply.refusal().reason());
    }
    game.orders_confirmed.push_back(game.last_sent.give_order().id());
    game.unanswered.reset();
    game.match.other(player).catch_up();
  }

  DoomedServer& server_;
  std::string scenario_;
  std::uint64_t seed_;
};

// Gives how many updates it compared.
std::size_t expect_all_he_saw_is_stored(record::Archive& archive, const Client& player, rules::Audience audience) {
  std::size_t compared = 0;
  std::uint32_t latest = 0;
  for (const wire::Reply& reply : player.received()) {
    if (!reply.has_update() && !reply.has_snapshot()) {
      continue;
    }

    // An order that was lost and sent again would roll the same dice, so only this would show it.
    const wire::Update& seen = reply.has_update() ? reply.update() : reply.snapshot().update();
    EXPECT_GE(seen.number(), std::exchange(latest, seen.number())) << "the game went back";

    const stored::Entry entry = archive.entry_that_made(seen.number(), audience);
    EXPECT_TRUE(archive.view(entry, audience).SerializeAsString() == seen.view().SerializeAsString())
        << "the view of update " << seen.number();
    ++compared;
  }

  std::string told;
  for (std::uint32_t number = 1; number <= archive.last().number(); ++number) {
    told += text_of(record::events_told(archive.entry(number), audience));
  }
  EXPECT_EQ(text_of(player.events()), told);
  return compared;
}

void audit_game(store::Reader& reader, const PlayedGame& game, KillTally& tally) {
  record::Archive archive(reader, rules::find_system, game.match.game);
  SCOPED_TRACE(archive.scenario().name());

  std::vector<std::string> stored_orders;
  for (std::uint32_t number = 2; number <= archive.last().number(); ++number) {
    stored_orders.push_back(archive.entry(number).order_id());
  }
  EXPECT_EQ(stored_orders, game.orders_confirmed);

  ++tally.games;
  tally.orders += stored_orders.size();
  tally.updates += expect_all_he_saw_is_stored(archive, game.match.ann, rules::audience_of(0));
  tally.updates += expect_all_he_saw_is_stored(archive, game.match.bob, rules::audience_of(1));
}

// It falls soon after an order was sent, or now and then while everyone is still coming back.
void kill_at_random(DoomedServer& server, std::mt19937_64& random, const std::function<bool()>& play_has_failed) {
  const int orders = std::uniform_int_distribution(-5, 30)(random);
  for (const int start = server.orders_sent; server.orders_sent < start + orders && !play_has_failed();) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }

  std::this_thread::sleep_for(std::chrono::microseconds(std::uniform_int_distribution(0, 3'000)(random)));
  server.kill_and_start();
}

TEST(Kills, LoseNothingThatWasSeenApplyNothingTwiceAndStopNoGame) {
  const char* asked = std::getenv("SANDTABLE_KILLS");  // NOLINT(concurrency-mt-unsafe): no thread yet.
  const int kills = asked == nullptr ? 5 : std::stoi(asked);
  std::mt19937_64 random(std::random_device{}());

  DoomedServer server;
  std::list<DoggedTable> tables;
  for (const char* scenario : {"khril", "invasion", "the-hill", "patrol", "crossroads", "tank-country"}) {
    tables.emplace_back(server, scenario, random()).play_one_order();
  }

  std::vector<std::future<void>> plays;
  {
    std::list<std::jthread> threads;
    for (DoggedTable& table : tables) {
      std::packaged_task<void(std::stop_token)> play([&table](const std::stop_token& stop) {
        // A few more once the kills are over, to show that the game goes on.
        for (int after_kills = 0; after_kills < 3; after_kills += stop.stop_requested() ? 1 : 0) {
          table.play_one_order();
        }
      });
      plays.push_back(play.get_future());
      threads.emplace_back(std::move(play));
    }

    const auto play_has_failed = [&plays] {
      return std::ranges::any_of(
          plays, [](const auto& play) { return play.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    };
    for (int kill = 0; kill < kills && !play_has_failed(); ++kill) {
      kill_at_random(server, random, play_has_failed);
    }
    std::ranges::for_each(threads, &std::jthread::request_stop);
  }
  std::ranges::for_each(plays, &std::future<void>::get);

  KillTally tally;
  store::Reader reader(server.folder());
  for (const DoggedTable& table : tables) {
    tally.caught += table.caught;
    tally.caught_and_stored += table.caught_and_stored;
    for (const PlayedGame& game : table.games) {
      audit_game(reader, game, tally);
    }
  }

  SQLite::Database database(store::database_file(server.folder()).string());
  EXPECT_EQ(database.execAndGet("PRAGMA integrity_check").getString(), "ok");
  fmt::print("{} kills, {} games, {} orders, {} updates compared. {} orders had no answer, of which {} were stored.\n",
             kills, tally.games, tally.orders, tally.updates, tally.caught, tally.caught_and_stored);
}

}  // namespace
}  // namespace sandtable::testing
