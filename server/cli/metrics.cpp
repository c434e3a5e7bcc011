#include "cli/metrics.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

#include "cli/backup.hpp"
#include "cli/version.hpp"
#include "common/text.hpp"
#include "host/request_counts.hpp"
#include "store/commit_counts.hpp"

namespace sandtable::cli {
namespace {

class Exposition {
 public:
  void family(std::string_view name, std::string_view type, std::string_view help) {
    name_ = name;
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  }

  // Of the latest family. `ending` is a suffix, labels, or both.
  template <typename Value>
  void sample(std::string_view ending, Value value) {
    text_ += fmt::format("{}{} {}\n", name_, ending, value);
  }

  // By Prometheus's custom, a counter's name says that it is one.
  template <typename Value>
  void single(std::string_view name, Value value, std::string_view help) {
    family(name, name.ends_with("_total") ? "counter" : "gauge", help);
    sample("", value);
  }

  const std::string& text() const { return text_; }

 private:
  std::string name_;
  std::string text_;
};

void expose_requests(Exposition& page, const net::Counts& counts) {
  page.single("sandtable_requests_total", counts.requests, "Requests read from sockets.");
  page.single("sandtable_request_seconds_total", std::chrono::duration<double>(counts.time_in_requests).count(),
              "The event loop's time in them.");
  page.single("sandtable_orders_total", host::request_counts.orders.load(), "Orders that players have sent.");

  page.family("sandtable_refusals_total", "counter", "Requests that were refused.");
  for (int code = wire::REFUSAL_CODE_MALFORMED; code <= wire::RefusalCode_MAX; ++code) {
    const std::string name = wire::RefusalCode_Name(code).substr(std::string_view("REFUSAL_CODE_").size());
    page.sample(fmt::format(R"({{code="{}"}})", lower_case(name)), host::request_counts.refusals.at(code).load());
  }
}

void expose_connections(Exposition& page, const net::Counts& counts) {
  page.single("sandtable_connections", counts.connections, "Open connections of every kind.");
  page.single("sandtable_sockets", counts.sockets, "Pages and clients that are connected.");
  page.single("sandtable_received_bytes_total", counts.bytes_received, "Bytes read from sockets.");
  page.single("sandtable_sent_bytes_total", counts.bytes_sent, "Bytes sent on sockets.");

  page.family("sandtable_limits_met_total", "counter", "How often each limit was met.");
  for (const auto& [limit, count] : {std::pair{"server_full", counts.server_full},
                                     {"address_full", counts.address_full},
                                     {"ration", counts.rations_refused},
                                     {"wrong_link", counts.wrong_links},
                                     {"foreign_origin", counts.foreign_origins},
                                     {"oversize_frame", counts.oversize_frames},
                                     {"stalled_reader", counts.stalled_readers},
                                     {"pace", counts.pauses}}) {
    page.sample(fmt::format(R"({{limit="{}"}})", limit), count);
  }
}

void expose_commits(Exposition& page) {
  const store::CommitCounts commits = store::commit_counts();
  page.family("sandtable_commit_seconds", "histogram", "How long commits took, with their wait for the disk.");

  std::uint64_t so_far = 0;
  for (std::size_t index = 0; index < commits.by_time.size(); ++index) {
    so_far += commits.by_time.at(index);
    const bool is_last = index == store::commit_second_bounds.size();
    const std::string bound = is_last ? "+Inf" : fmt::to_string(store::commit_second_bounds.at(index));
    page.sample(fmt::format(R"(_bucket{{le="{}"}})", bound), so_far);
  }
  page.sample("_sum", commits.seconds);
  page.sample("_count", so_far);
  page.single("sandtable_commit_failures_total", commits.failures, "Commits that the database would not take.");
}

void expose_store(Exposition& page, store::Store& store) {
  page.single("sandtable_database_bytes", store::database_bytes(store.folder()), "The database, with its log.");
  if (const std::optional<std::uintmax_t> room = store::free_bytes(store.folder())) {
    page.single("sandtable_disk_free_bytes", *room, "Room left on the data folder's disk.");
  }
  page.single("sandtable_last_backup_timestamp_seconds", last_backup_time(store.folder()),
              "When the last backup was finished, or 0.");

  // The rest is most needed when the database is in trouble.
  try {
    const store::Census census = store.read().census();
    page.single("sandtable_members", census.members, "Members of the club.");
    page.single("sandtable_games", census.games, "Stored games.");
    page.single("sandtable_outbox_notices", census.notices, "Notices that have yet to be delivered.");
  } catch (const std::exception& error) {
    spdlog::error("The games cannot be counted: {}", error.what());
  }
}

void expose_process(Exposition& page, std::uint32_t started_at) {
  page.single("process_start_time_seconds", started_at, "When the server started.");
  page.single("process_cpu_seconds_total", static_cast<double>(std::clock()) / CLOCKS_PER_SEC, "User and system time.");

  std::uint64_t all_pages = 0;
  std::uint64_t resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> all_pages >> resident_pages) {
    page.single("process_resident_memory_bytes", resident_pages * ::sysconf(_SC_PAGESIZE), "Memory in use.");
  }
}

}  // namespace

std::string Metrics::text() const {
  Exposition page;
  page.family("sandtable_build_info", "gauge", "The program's version.");
  page.sample(fmt::format(R"({{version="{}"}})", program_version()), 1);
  page.single("sandtable_healthy", health.trouble().empty() ? 1 : 0, "1 if /healthz answers ok.");
  page.single("sandtable_games_in_memory", host.games_in_memory(), "Games that are being watched or played.");

  const net::Counts counts = server.counts();
  expose_requests(page, counts);
  expose_connections(page, counts);
  expose_commits(page);
  expose_store(page, store);
  expose_process(page, started_at);
  return page.text();
}

}  // namespace sandtable::cli
