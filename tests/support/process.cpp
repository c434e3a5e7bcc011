#include "support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

// Of two settings of one name, a program takes the first and a shell the last, so none is given twice.
void inherit_other_settings(std::vector<std::string>& environment) {
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view setting(*inherited);
    const std::string_view name = setting.substr(0, setting.find('=') + 1);
    if (std::ranges::none_of(environment, [&](const std::string& own) { return own.starts_with(name); })) {
      environment.emplace_back(setting);
    }
  }
}

}  // namespace

std::string program(std::string_view name) {
  return fmt::format("{}/{}", SANDTABLE_BIN_DIR, name);
}

Process::Process(std::vector<std::string> arguments, std::vector<std::string> environment) {
  inherit_other_settings(environment);

  // A socket, because writing to the pipe of a child that has ended would end the test too.
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  input_ = ends[1];

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (files_.path() / "output").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (files_.path() / "errors").c_str(), O_WRONLY | O_CREAT, 0600);

  const int error = ::posix_spawnp(&id_, arguments.front().c_str(), &files, nullptr, pointers_to(arguments).data(),
                                   pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  ::close(ends[0]);

  if (error != 0) {
    end_input();
    throw std::system_error(error, std::generic_category(), arguments.front());
  }
}

Process::~Process() {
  end_input();
  if (running()) {
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }
}

void Process::type(std::string_view text) {
  if (::send(input_, text.data(), text.size(), MSG_NOSIGNAL) != std::ssize(text)) {
    throw std::runtime_error("the process is not reading; it said: " + errors());
  }
}

void Process::end_input() {
  if (input_ >= 0) {
    ::close(std::exchange(input_, -1));
  }
}

std::string Process::wait_for_output(std::string_view text) {
  const auto has_text = [&] { return output().find(text) != std::string::npos; };
  wait_until(fmt::format("the output held \"{}\"", text), [&] { return has_text() || !running(); });

  if (!has_text()) {
    throw std::runtime_error(fmt::format("the process ended without printing \"{}\"; it said: {}", text, errors()));
  }
  return output();
}

bool Process::running() {
  int status = 0;
  if (!status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

int Process::wait() {
  wait_until("the process ended", [&] { return !running(); });
  return *status_;
}

int Process::stop(int signal) {
  if (running()) {
    ::kill(id_, signal);
  }
  return wait();
}

Finished run_to_end(std::vector<std::string> arguments, std::vector<std::string> environment) {
  Process process(std::move(arguments), std::move(environment));
  process.end_input();
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

}  // namespace sandtable::testing
