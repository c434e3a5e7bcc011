#include "cli/logging.hpp"

#include <google/protobuf/stubs/logging.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::cli {
namespace {

using LogMessage = spdlog::details::log_msg;

// An error may quote what a user wrote, which must not start a line of its own or reach a terminal as a command.
std::string harmless_text(const LogMessage& message) {
  return printable({message.payload.data(), message.payload.size()});
}

std::string journal_priority(const LogMessage& message) {
  if (message.level >= spdlog::level::warn) {
    return std::to_string(message.level == spdlog::level::warn ? LOG_WARNING : LOG_ERR);
  }
  return std::to_string(message.level == spdlog::level::info ? LOG_INFO : LOG_DEBUG);
}

template <std::string (*text_of)(const LogMessage&)>
class LogField final : public spdlog::custom_flag_formatter {
 public:
  void format(const LogMessage& message, const std::tm& /*time*/, spdlog::memory_buf_t& line) override {
    const std::string text = text_of(message);
    line.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<LogField>(); }
};

// The variable is inherited, so it counts only if it names our own standard error.
bool errors_go_to_journal() {
  const char* stream = std::getenv("JOURNAL_STREAM");  // NOLINT(concurrency-mt-unsafe): no thread yet.
  struct stat errors {};
  return stream != nullptr && ::fstat(STDERR_FILENO, &errors) == 0 &&
         stream == fmt::format("{}:{}", errors.st_dev, errors.st_ino);
}

void log_for_protobuf(google::protobuf::LogLevel /*level*/, const char* /*file*/, int /*line*/,
                      const std::string& message) {
  spdlog::warn("Protobuf: {}", message);
}

}  // namespace

void start_logging() {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<LogField<harmless_text>>('*').add_flag<LogField<journal_priority>>('~');

  // The journal keeps the time and the level itself.
  formatter->set_pattern(errors_go_to_journal() ? "<%~>%*" : "%Y-%m-%d %H:%M:%S %^%l%$ %*");

  spdlog::set_default_logger(spdlog::stderr_color_mt("sandtable"));
  spdlog::set_formatter(std::move(formatter));
  spdlog::set_level(spdlog::level::warn);
  google::protobuf::SetLogHandler(log_for_protobuf);
}

void set_log_level(const std::string& name) {
  const std::vector<std::string> levels{"debug", "info", "warning", "error"};
  require(std::ranges::count(levels, name) == 1, "There is no log level {}. {}", in_quotes(name),
          suggestion(name, levels));
  spdlog::set_level(spdlog::level::from_str(name));
}

}  // namespace sandtable::cli
