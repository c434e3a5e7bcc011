#pragma once

#include <cstdint>
#include <optional>

#include "support/line.hpp"
#include "support/process.hpp"

namespace sandtable::testing {

// The real `sandtable serve`, on loopback, with a port and a data folder of its own.
// At the end of its scope it is sent SIGTERM, and the test fails unless it exits cleanly, having met no fault.
class ServerProcess : public Venue {
 public:
  explicit ServerProcess(std::vector<std::string> flags = {});
  ~ServerProcess() override;

  // As `kill -9` does.
  void kill();

  // After a kill: on the same port, with the same games.
  void start();

  std::unique_ptr<Line> connect() override;
  std::string club_secret() const override { return club_link_.substr(club_link_.find('=') + 1); }

  const std::string& club_link() const { return club_link_; }
  std::uint16_t port() const { return port_; }
  const TempFolder& data() const { return data_; }
  Process& process() { return *process_; }

  // The standard error of every run so far.
  std::string log() const { return earlier_log_ + (process_ ? process_->errors() : ""); }

 private:
  std::vector<std::string> flags_;
  TempFolder data_;
  std::optional<Process> process_;
  std::string club_link_;
  std::uint16_t port_ = 0;
  std::string earlier_log_;
};

}  // namespace sandtable::testing
