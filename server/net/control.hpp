#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <thread>

// How a command reaches the server that is running on a data folder: a Unix socket there, which only its owner can
// use. A connection carries one request and one reply, each as its length in four bytes and then its bytes.
namespace sandtable::net {

// Takes one request at a time, on a thread of its own.
class ControlServer {
 public:
  // Both may be called from any thread. The answer is to be given once.
  using Answer = std::function<void(std::string reply)>;
  using Handler = std::function<void(std::string request, Answer answer)>;

  // The caller must hold the folder's lock, since any socket that is there is taken to be a dead server's.
  ControlServer(const std::filesystem::path& folder, Handler handler);
  ~ControlServer();

 private:
  struct Shared;

  void run();
  void serve(int connection);

  std::filesystem::path file_;
  Handler handler_;
  std::shared_ptr<Shared> shared_;
  std::thread thread_;
};

// The reply, or nothing if no server is running. Refuses when one is, but cannot be reached or does not answer.
std::optional<std::string> ask_server(const std::filesystem::path& folder, const std::string& request);

}  // namespace sandtable::net
