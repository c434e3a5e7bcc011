#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/temp_folder.hpp"

namespace sandtable::testing {

// The path of "sandtable" or "sandtable-client" in this build.
std::string program(std::string_view name);

// A child process, killed at the end of its scope. Its output goes to files, so it never waits for a reader.
class Process {
 public:
  // `environment` holds NAME=VALUE, and overrides the test's own.
  explicit Process(std::vector<std::string> arguments, std::vector<std::string> environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }

  void type(std::string_view text);
  void end_input();

  // All that it has written so far.
  std::string output() const { return read_file(files_.path() / "output"); }
  std::string errors() const { return read_file(files_.path() / "errors"); }

  // Gives the output once it holds the text. Throws, with the errors, if the process ends first.
  std::string wait_for_output(std::string_view text);

  bool running();

  // Its exit status, or 128 and the signal that ended it.
  int wait();
  int stop(int signal);

 private:
  TempFolder files_;
  pid_t id_ = 0;
  int input_ = -1;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string output;
  std::string errors;
};

// With nothing to read on its input.
Finished run_to_end(std::vector<std::string> arguments, std::vector<std::string> environment = {});

}  // namespace sandtable::testing
