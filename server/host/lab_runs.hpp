#pragma once

#include <deque>
#include <memory>
#include <thread>

#include "common/limits.hpp"
#include "host/visitor.hpp"
#include "store/writer.hpp"
#include "wire/lab.pb.h"

namespace sandtable::host {

// The runs of "Is this fair?". They take turns, one at a time, and the games are played at the lowest priority.
class LabRuns {
 public:
  explicit LabRuns(store::Post post, double cpu_seconds_a_run = limits::hosted_lab_cpu_seconds);

  // Abandons them all.
  ~LabRuns();

  // It ends any earlier run of his, unless it is refused. Gives the first report; the rest are pushed to him.
  wire::LabReport start(Visitor& asker, std::uint32_t run_id, const wire::RunLab& request,
                        const state::Scenario& scenario);

  // He is sent no more reports.
  void cancel(const Visitor& asker);

 private:
  struct Job;

  void start_next();
  void deliver(Job& job, const wire::LabReport& report);
  void tell_those_waiting() const;
  wire::LabReport report_while_waiting(std::size_t place) const;

  store::Post post_;
  double cpu_seconds_a_run_;

  // The first is being played.
  std::deque<std::shared_ptr<Job>> jobs_;

  // Watches the first job's games, at the usual priority. The thread that plays them may be kept off the processor
  // for long, so the event loop must never wait for it, not even for a lock that it holds.
  std::jthread reporter_;
};

}  // namespace sandtable::host
