#include "store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <fstream>
#include <future>

#include "common/refusal.hpp"
#include "store/migrations.hpp"
#include "support/temp_folder.hpp"

namespace sandtable::store {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Storing : public ::testing::Test {
 protected:
  Storing() { open(); }

  // With no loop to post to, each result is handed over on the writer's own thread.
  void open() {
    store.emplace(folder.path(), [this](const std::function<void()>& work) {
      ++batches;
      work();
    });
  }

  std::future<Outcome> begin(Writer::Change change) {
    const auto outcome = std::make_shared<std::promise<Outcome>>();
    store->write(std::move(change), [outcome](Outcome result) { outcome->set_value(result); });
    return outcome->get_future();
  }

  // Keeps the writer inside a transaction until `release` is kept.
  std::future<Outcome> hold_writer(const Writer::Change& change) {
    std::promise<void> entered;
    std::future<Outcome> outcome = begin([&, change](Transaction& transaction) {
      change(transaction);
      entered.set_value();
      release.get_future().wait();
    });
    entered.get_future().wait();
    return outcome;
  }

  GameKey add_game(const std::string& id) {
    const auto info = std::make_shared<wire::ScenarioInfo>();
    info->add_sides()->set_name("Blue");
    info->add_sides()->set_name("Red");
    const GameRecord record{.id = id, .info = info, .seats = {{.id = 0, .side = 0}, {.id = 1, .side = 1}}};
    EXPECT_EQ(begin([&](Transaction& transaction) {
                transaction.add_seed(transaction.add_game(record, {}), GameSeed::of(Seed{7}));
              }).get(),
              Outcome::committed);
    return store->read().game(id).value().key;
  }

  static Writer::Change append(GameKey game, std::uint32_t number, const std::string& text = "A shot") {
    stored::Entry entry;
    entry.set_number(number);
    entry.set_actor("ann");
    entry.set_order_id("order " + std::to_string(number));
    entry.add_told()->mutable_event()->set_text(text);
    return [game, entry](Transaction& transaction) { transaction.append_entry(game, entry); };
  }

  SQLite::Database outsider() const { return {database_file(folder.path()).string(), SQLite::OPEN_READWRITE}; }

  testing::TempFolder folder;
  std::atomic<int> batches = 0;
  std::promise<void> release;
  std::optional<Store> store;
};

TEST_F(Storing, WhatIsWrittenIsThereAfterReopening) {
  const GameKey game = add_game("g");
  begin(append(game, 1));
  begin(append(game, 2, "The last shot"));

  store.reset();
  open();

  EXPECT_EQ(store->read().last_entry(game).told(0).event().text(), "The last shot");
  EXPECT_EQ(store->read().seed(game), Seed{7});
  EXPECT_EQ(store->read().game("g")->seats.size(), 2);
  EXPECT_TRUE(store->read().has_order(game, "ann", "order 1"));
  EXPECT_FALSE(store->read().has_order(game, "bob", "order 1"));
}

TEST_F(Storing, NothingCanBeReadBeforeItsCommit) {
  const GameKey game = add_game("g");
  std::future<Outcome> outcome = hold_writer(append(game, 1));
  EXPECT_FALSE(store->read().has_order(game, "ann", "order 1"));

  release.set_value();
  EXPECT_EQ(outcome.get(), Outcome::committed);
  EXPECT_TRUE(store->read().has_order(game, "ann", "order 1"));
}

TEST_F(Storing, ChangesThatArriveDuringACommitShareTheNext) {
  const GameKey game = add_game("g");
  batches = 0;

  hold_writer(append(game, 1));
  std::future<Outcome> last;
  for (std::uint32_t number = 2; number <= 50; ++number) {
    last = begin(append(game, number));
  }
  release.set_value();

  EXPECT_EQ(last.get(), Outcome::committed);
  EXPECT_EQ(batches, 2);
}

TEST_F(Storing, ABadChangeDoesNotTakeDownThoseThatShareItsCommit) {
  const GameKey first = add_game("first");
  const GameKey second = add_game("second");

  hold_writer(append(first, 1));
  std::future<Outcome> before = begin(append(second, 1));
  std::future<Outcome> repeated = begin(append(first, 1));
  std::future<Outcome> after = begin(append(second, 2));
  release.set_value();

  EXPECT_THAT((std::vector{before.get(), repeated.get(), after.get()}),
              ElementsAre(Outcome::committed, Outcome::failed, Outcome::committed));
  EXPECT_EQ(store->read().last_entry(second).number(), 2);
}

TEST_F(Storing, AChangeIsKeptWholeOrNotAtAll) {
  const GameKey game = add_game("g");
  const auto twice = [&](Transaction& transaction) {
    append(game, 1)(transaction);
    append(game, 1)(transaction);
  };

  EXPECT_EQ(begin(twice).get(), Outcome::failed);
  EXPECT_FALSE(store->read().has_order(game, "ann", "order 1"));
}

TEST_F(Storing, TextThatCouldNotBeReadBackIsNotStored) {
  const GameKey game = add_game("g");
  EXPECT_EQ(begin(append(game, 1, "cut short \xC3")).get(), Outcome::unsound);
  EXPECT_EQ(begin(append(game, 1, "whole \xC3\xA9")).get(), Outcome::committed);
}

TEST_F(Storing, ANewLinkReplacesOnlyThatSeatsOldOne) {
  const GameKey game = add_game("g");
  begin([&](Transaction& transaction) {
    transaction.issue_link(game, 0, "old");
    transaction.issue_link(game, 1, "other seat");
    transaction.issue_link(game, std::nullopt, "onlookers");
    transaction.issue_link(game, 0, "new");
  }).get();

  EXPECT_TRUE(store->read().game_link("old")->replaced);
  EXPECT_FALSE(store->read().game_link("new")->replaced);
  EXPECT_FALSE(store->read().game_link("other seat")->replaced);
  EXPECT_FALSE(store->read().game_link("onlookers")->replaced);
  EXPECT_EQ(store->read().game_link("onlookers")->seat, std::nullopt);
  EXPECT_FALSE(store->read().game_link("unknown").has_value());
}

TEST_F(Storing, ANewDatabaseHasEveryMigrationAndAWriteAheadLog) {
  EXPECT_EQ(outsider().execAndGet("PRAGMA user_version").getUInt(), latest_schema_version());
  EXPECT_EQ(outsider().execAndGet("PRAGMA journal_mode").getString(), "wal");
}

TEST_F(Storing, ANewerDatabaseIsRefusedUntouched) {
  store.reset();
  outsider().exec("PRAGMA user_version = 999");
  const std::string before = testing::read_file(database_file(folder.path()));

  EXPECT_THAT([&] { open(); }, ThrowsMessage<Refusal>(HasSubstr("newer Sandtable")));
  EXPECT_EQ(testing::read_file(database_file(folder.path())), before);
}

TEST_F(Storing, AFileThatIsNoDatabaseIsRefusedByName) {
  store.reset();
  std::ofstream(database_file(folder.path())) << std::string(4096, 'x');

  EXPECT_THAT([&] { open(); }, ThrowsMessage<Refusal>(HasSubstr("sandtable.db cannot be opened")));
}

TEST_F(Storing, OneFolderHasOneWriterButAnyNumberOfReaders) {
  add_game("g");
  EXPECT_THAT([&] { Store second(folder.path(), {}); }, ThrowsMessage<Refusal>(HasSubstr("Another Sandtable server")));
  EXPECT_THAT(Reader(folder.path()).all_games(), ElementsAre("g"));
}

}  // namespace
}  // namespace sandtable::store
