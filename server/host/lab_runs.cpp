#include "host/lab_runs.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/text.hpp"
#include "host/club_link.hpp"
#include "host/requests.hpp"
#include "host/scenario_choice.hpp"
#include "lab/figures.hpp"
#include "lab/run.hpp"
#include "lab/wording.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {

struct LabRuns::Job {
  // Null once he has cancelled. Only the event loop touches it.
  Visitor* asker = nullptr;

  std::uint32_t id = 0;
  lab::Study study;

  void push(wire::LabReport report) const {
    if (asker != nullptr) {
      report.set_run(id);
      asker->connection->push(frame_of(&wire::Reply::mutable_lab_report, std::move(report)));
    }
  }
};

namespace {

using SendReport = std::function<void(wire::LabReport)>;

// The seed is always the same, so the same rules give the same figures, here and on the command line.
lab::Study study_asked_for(const wire::RunLab& request, const state::Scenario& scenario) {
  require(request.games() <= std::uint32_t{limits::hosted_lab_games}, "The server plays {} games at most in one run.",
          limits::hosted_lab_games);
  require(request.settings_size() <= limits::settings_in_request, "A game can be given {} house rules at most.",
          limits::settings_in_request);

  const std::vector<wire::Setting> settings(request.settings().begin(), request.settings().end());

  return {.scenario = scenario,
          .variants = {{"", scenarios::house_values(scenario, request.preset(), settings)}},
          .games = request.games() == 0 ? limits::hosted_lab_usual_games : static_cast<int>(request.games())};
}

wire::LabReport closing_report(const lab::Study& study, const lab::Findings& findings) {
  for (const std::string& line : lab::describe_failures(study, findings)) {
    spdlog::error("The lab, playing {}: {}", study.scenario.name(), line);
  }

  const lab::Tally& tally = findings.tallies.front();
  wire::LabReport report = lab::report_of(study, tally);
  if (tally.failed > 0) {
    report.set_notice(fmt::format("Left out for want of a result: {}.", counted(tally.failed, "game")));
  } else if (findings.stopped) {
    report.set_notice("It stopped short, having used the time that the server allows.");
  }
  return report;
}

// Sends the figures as they come in, and returns the last.
wire::LabReport play_and_report(const lab::Study& study, double cpu_seconds, const std::stop_token& stop,
                                const SendReport& send) {
  const std::chrono::milliseconds between_reports(limits::hosted_lab_report_milliseconds);
  lab::Run run(study, 1, lab::Priority::lowest);
  lab::Count reported = 0;

  while (!run.wait_for(between_reports) && !stop.stop_requested() && run.cpu_seconds() < cpu_seconds) {
    const lab::Tally tally = run.tally_so_far(0);
    if (tally.games > reported) {
      reported = tally.games;
      send(lab::report_of(study, tally));
    }
  }
  return closing_report(study, run.finish());
}

// It always ends with a report that is finished.
void conduct_study(const lab::Study& study, double cpu_seconds, const std::stop_token& stop, const SendReport& send) {
  wire::LabReport last = lab::report_of(study, {});
  try {
    last = play_and_report(study, cpu_seconds, stop, send);
  } catch (const Refusal& refusal) {
    last.set_notice(refusal.what());
  } catch (const std::exception& error) {
    spdlog::error("The lab could not play {}: {}", study.scenario.name(), error.what());
    last.set_notice("A fault in the server stopped it.");
  }

  last.set_finished(true);
  send(std::move(last));
}

}  // namespace

LabRuns::LabRuns(store::Post post, double cpu_seconds_a_run)
    : post_(std::move(post)), cpu_seconds_a_run_(cpu_seconds_a_run) {}

LabRuns::~LabRuns() = default;

wire::LabReport LabRuns::start(Visitor& asker, std::uint32_t run_id, const wire::RunLab& request,
                               const state::Scenario& scenario) {
  auto job = std::make_shared<Job>(Job{&asker, run_id, study_asked_for(request, scenario)});

  const auto is_another_waiting = [&](const auto& other) { return other != jobs_.front() && other->asker != &asker; };
  const auto waiting = static_cast<std::size_t>(std::ranges::count_if(jobs_, is_another_waiting));
  require_or(wire::REFUSAL_CODE_TRY_LATER, waiting < limits::hosted_lab_runs_waiting,
             "The bots are busy with other people's scenarios. Please try again in a minute.");

  cancel(asker);
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) {
    start_next();
  }

  wire::LabReport report = report_while_waiting(jobs_.size() - 1);
  report.set_run(run_id);
  return report;
}

void LabRuns::cancel(const Visitor& asker) {
  const auto his = std::ranges::find_if(jobs_, [&](const auto& job) { return job->asker == &asker; });
  if (his == jobs_.end()) {
    return;
  }

  if (his == jobs_.begin()) {
    // It keeps its place until its threads have ended.
    jobs_.front()->asker = nullptr;
    reporter_.request_stop();
  } else {
    jobs_.erase(his);
  }
  tell_those_waiting();
}

// A report that reaches the event loop after this object has gone finds its job gone too.
void LabRuns::start_next() {
  const SendReport send = [this, weak = std::weak_ptr(jobs_.front())](wire::LabReport report) {
    post_([this, weak, report = std::move(report)] {
      if (const std::shared_ptr<Job> job = weak.lock()) {
        deliver(*job, report);
      }
    });
  };

  reporter_ = std::jthread([this, &study = jobs_.front()->study, send](const std::stop_token& stop) {
    conduct_study(study, cpu_seconds_a_run_, stop, send);
  });
}

void LabRuns::deliver(Job& job, const wire::LabReport& report) {
  job.push(report);
  if (!report.finished()) {
    return;
  }

  jobs_.pop_front();
  if (!jobs_.empty()) {
    start_next();
    jobs_.front()->push(report_while_waiting(0));
    tell_those_waiting();
  }
}

void LabRuns::tell_those_waiting() const {
  for (std::size_t place = 1; place < jobs_.size(); ++place) {
    jobs_[place]->push(report_while_waiting(place));
  }
}

wire::LabReport LabRuns::report_while_waiting(std::size_t place) const {
  const auto is_wanted = [](const auto& job) { return job->asker != nullptr; };
  const auto ahead = std::count_if(jobs_.begin(), jobs_.begin() + static_cast<std::ptrdiff_t>(place), is_wanted);

  wire::LabReport report = lab::report_of(jobs_[place]->study, {});
  if (ahead > 0) {
    report.set_notice(fmt::format("Waiting for the bots, who have {} to try first.", counted(ahead, "other scenario")));
  }
  return report;
}

void serve(Club& club, const Call& call, const wire::RunLab& run, std::uint32_t request_id) {
  require_club_link(club, call.visitor(), run.club_secret(), "Trying out a scenario");

  const auto take = [](store::Reader& /*reader*/, ChosenScenario chosen) { return std::move(chosen.scenario); };
  with_scenario(club, call, wish_in(club, call.visitor(), run), take,
                [&club, call, run, request_id](const state::Scenario& scenario) {
                  if (call.visitor().connection != nullptr) {
                    call.answer(&wire::Reply::mutable_lab_report,
                                club.lab_runs.start(call.visitor(), request_id, run, scenario));
                  }
                });
}

void serve(Club& club, const Call& call, const wire::CancelLab& /*cancel*/) {
  club.lab_runs.cancel(call.visitor());
  call.done();
}

}  // namespace sandtable::host
