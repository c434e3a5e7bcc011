#include <sys/resource.h>

#include <ctime>
#include <list>

#include "host/lab_runs.hpp"
#include "local_venue.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

class HostedLab : public ::testing::Test {
 protected:
  wire::Request run_of(const std::string& scenario, int games, const std::string& turns) const {
    wire::Request request;
    wire::RunLab& run = *request.mutable_run_lab();
    run.set_club_secret(venue.club_secret());
    run.set_scenario(scenario);
    run.set_games(games);
    *run.add_settings() = setting("game.turns", turns);
    return request;
  }

  wire::Request short_run() const { return run_of("patrol", 3, "1"); }
  wire::Request long_run() const { return run_of("khril", limits::hosted_lab_games, "50"); }

  static std::vector<wire::LabReport> reports_to(Client& client) {
    client.catch_up();
    std::vector<wire::LabReport> reports;
    for (const wire::Reply& reply : client.received()) {
      if (reply.has_lab_report()) {
        reports.push_back(reply.lab_report());
      }
    }
    return reports;
  }

  wire::LabReport last_report_to(Client& client) {
    venue.run_until([&] { return reports_to(client).back().finished(); });
    return reports_to(client).back();
  }

  // A long run that had been left to go on would have used far more.
  void expect_little_work_done() const { EXPECT_LT((std::clock() - began) / CLOCKS_PER_SEC, 5); }

  const std::clock_t began = std::clock();
  LocalVenue venue{rules::find_system};
  Client ann{venue};
  Client bob{venue};
};

TEST_F(HostedLab, PlaysTheChosenRulesAndReportsUntilItHasFinished) {
  const wire::Reply first = ann.call(short_run());
  EXPECT_EQ(first.lab_report().games_wanted(), 3);
  EXPECT_FALSE(first.lab_report().finished());

  const wire::LabReport last = last_report_to(ann);
  EXPECT_EQ(last.run(), first.id());
  EXPECT_EQ(last.games(), 3);
  EXPECT_EQ(last.turns(), 1);
  EXPECT_EQ(last.notice(), "");
  EXPECT_THAT(reports_to(bob), ::testing::IsEmpty());
}

TEST_F(HostedLab, PlaysWithHiddenMovement) {
  wire::Request request = short_run();
  *request.mutable_run_lab()->add_settings() = setting("hidden-movement", "true");
  ann.call(request);
  EXPECT_EQ(last_report_to(ann).games(), 3);
}

TEST_F(HostedLab, RefusesWithTheCauseAndKeepsTheRunInHand) {
  const std::uint32_t run = ann.call(short_run()).id();

  wire::Request stranger = short_run();
  stranger.mutable_run_lab()->set_club_secret("a guess");
  EXPECT_THAT(ann.attempt(stranger), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "club link"));
  EXPECT_THAT(ann.attempt(run_of("khril", limits::hosted_lab_games + 1, "1")).refusal().reason(), HasSubstr("at most"));
  EXPECT_THAT(ann.attempt(run_of("khril", 1, "many")).refusal().reason(), HasSubstr("game.turns"));
  EXPECT_THAT(ann.attempt(run_of("scenarios/khril.toml", 1, "1")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "no scenario"));

  EXPECT_EQ(last_report_to(ann).run(), run);
}

TEST_F(HostedLab, ACancelledRunSendsNoMoreAndMakesWayForTheNext) {
  ann.call(long_run());
  EXPECT_THAT(bob.call(short_run()).lab_report().notice(), HasSubstr("1 other scenario"));

  wire::Request cancel;
  cancel.mutable_cancel_lab();
  EXPECT_THAT(ann.call(cancel), IsDone());
  const std::size_t sent = reports_to(ann).size();

  EXPECT_EQ(last_report_to(bob).games(), 3);
  EXPECT_EQ(reports_to(ann).size(), sent);
  expect_little_work_done();
}

TEST_F(HostedLab, ARunEndsWhenItsAskerLeavesOrAsksForAnother) {
  ann.call(long_run());
  bob.call(long_run());
  ann.drop_line();

  const std::uint32_t second = bob.call(short_run()).id();
  EXPECT_EQ(last_report_to(bob).run(), second);
  expect_little_work_done();
}

TEST_F(HostedLab, OnlySoManyMayWait) {
  ann.call(long_run());
  std::list<Client> waiting;
  while (waiting.size() < limits::hosted_lab_runs_waiting) {
    waiting.emplace_back(venue).call(long_run());
  }
  EXPECT_THAT(bob.attempt(short_run()), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "busy"));

  waiting.pop_back();
  EXPECT_TRUE(bob.attempt(short_run()).has_lab_report());
}

bool a_thread_has_the_lowest_priority() {
  const std::filesystem::directory_iterator threads("/proc/self/task");
  return std::any_of(begin(threads), end(threads), [](const std::filesystem::directory_entry& thread) {
    return ::getpriority(PRIO_PROCESS, std::stoi(thread.path().filename().string())) == 19;
  });
}

TEST_F(HostedLab, ItGivesWayToALiveGame) {
  const int usual = ::getpriority(PRIO_PROCESS, 0);
  ann.call(long_run());
  wait_until("the games are played at the lowest priority", a_thread_has_the_lowest_priority);

  Match match(venue);
  match.play_orders(5);
  EXPECT_FALSE(reports_to(ann).back().finished());
  EXPECT_EQ(::getpriority(PRIO_PROCESS, 0), usual);
}

struct LastReport : host::Connection {
  void push(host::Frame frame) override { reply.ParseFromString(*frame); }
  void answer(host::Frame /*frame*/) override {}
  void hang_up() override {}

  wire::Reply reply;
};

TEST_F(HostedLab, ARunStopsShortWhenItHasUsedItsTime) {
  LastReport connection;
  host::Visitor asker{.connection = &connection};
  host::LabRuns runs(venue.poster(), 0.01);
  runs.start(asker, 1, long_run().run_lab(), scenarios::find_shipped(long_run().run_lab().scenario()));

  venue.run_until([&] { return connection.reply.lab_report().finished(); });
  EXPECT_LT(connection.reply.lab_report().games(), limits::hosted_lab_games);
  EXPECT_THAT(connection.reply.lab_report().notice(), HasSubstr("stopped short"));
}

}  // namespace
}  // namespace sandtable::testing
