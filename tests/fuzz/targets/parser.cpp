#include "fuzz/targets/parser.hpp"

#include <google/protobuf/stubs/logging.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <filesystem>
#include <mutex>
#include <set>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "support/temp_folder.hpp"

namespace sandtable::fuzz {
namespace {

// The server catches its own faults and logs them, on any thread, so the log is where they are found.
class FaultLog : public spdlog::sinks::base_sink<std::mutex> {
 public:
  static FaultLog& installed() {
    static const std::shared_ptr<FaultLog> sink = install();
    return *sink;
  }

  std::string take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(faults_, {});
  }

 private:
  static std::shared_ptr<FaultLog> install() {
    auto sink = std::make_shared<FaultLog>();
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("", sink));
    spdlog::set_level(spdlog::level::err);

    // Such as an index out of range, which a release build would not notice.
    google::protobuf::SetLogHandler([](auto level, const char* /*file*/, int /*line*/, const std::string& text) {
      if (level == google::protobuf::LOGLEVEL_FATAL) {
        spdlog::error("{}", text);
      }
    });
    return sink;
  }

  void sink_it_(const spdlog::details::log_msg& line) override {
    faults_.append(line.payload.data(), line.payload.size()).append("\n");
  }

  void flush_() override {}

  std::string faults_;
};

}  // namespace

const std::vector<Target>& all_targets() {
  static const std::vector<Target> targets{wire_target(), scenario_target(), import_target(), export_target(),
                                           text_target()};
  return targets;
}

bool try_input(const Parser& parser, std::string_view input) {
  FaultLog& log = FaultLog::installed();
  log.take();

  bool accepted = true;
  try {
    parser.read(input);
  } catch (const Refusal& refusal) {
    const std::string reason = refusal.what();
    expect(!reason.empty() && printable(reason) == reason, "a refusal is fit to show: " + printable(reason));
    accepted = false;
  }

  const std::string faults = log.take();
  expect(faults.empty(), "no fault is met: " + faults);
  return accepted;
}

void expect(bool holds, const std::string& what) {
  if (!holds) {
    throw std::logic_error("it is not so that " + what);
  }
}

void expect_sendable(const google::protobuf::Message& message) {
  const std::unique_ptr<google::protobuf::Message> received(message.New());
  expect(received->ParseFromString(message.SerializeAsString()), "a client can read the " + message.GetTypeName());
}

void parse_input(std::string_view input, google::protobuf::Message& message) {
  require(message.ParseFromArray(input.data(), static_cast<int>(input.size())), "The input is no message.");
  message.DiscardUnknownFields();
}

Inputs project_files(std::string_view folder, std::string_view ending) {
  const std::filesystem::path root = std::filesystem::path(SANDTABLE_SOURCE_DIR) / folder;
  const std::set<std::filesystem::path> in_order(std::filesystem::recursive_directory_iterator(root), {});

  Inputs files;
  for (const std::filesystem::path& file : in_order) {
    if (file.string().ends_with(ending)) {
      files.push_back(testing::read_file(file));
    }
  }
  return files;
}

}  // namespace sandtable::fuzz
