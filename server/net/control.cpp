#include "net/control.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <spdlog/spdlog.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <span>
#include <system_error>

#include "common/limits.hpp"
#include "common/refusal.hpp"

namespace sandtable::net {
namespace {

constexpr const char* socket_name = "control.sock";

// For a wait that nothing cuts short.
constexpr int no_alarm = -1;

std::string last_error() {
  return std::generic_category().message(errno);
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  ~Descriptor() {
    if (number_ >= 0) {
      ::close(number_);
    }
  }

  int get() const { return number_; }

 private:
  int number_;
};

// A socket's address holds about a hundred bytes, so a longer path is reached through the open folder.
class SocketAddress {
 public:
  explicit SocketAddress(const std::filesystem::path& folder)
      : folder_(::open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)) {
    std::string path = folder / socket_name;
    if (path.size() >= sizeof address_.sun_path) {
      path = fmt::format("/proc/self/fd/{}/{}", folder_.get(), socket_name);
    }

    address_.sun_family = AF_UNIX;
    path.copy(address_.sun_path, sizeof address_.sun_path - 1);
  }

  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }

 private:
  Descriptor folder_;
  sockaddr_un address_{};
};

// False if the time runs out, or if `alarm` becomes readable.
bool wait_for(int descriptor, short event, int alarm, int seconds) {
  std::array<pollfd, 2> watched{{{descriptor, event, 0}, {alarm, POLLIN, 0}}};
  while (::poll(watched.data(), watched.size(), seconds * 1000) < 0 && errno == EINTR) {
  }
  return watched[0].revents != 0 && watched[1].revents == 0;
}

// One end of a connection. Each function fails if the other end goes, or is silent for too long.
struct Channel {
  int descriptor;
  int alarm;
  int seconds;

  bool send(std::string_view message) const {
    const std::uint32_t length = htonl(static_cast<std::uint32_t>(message.size()));
    return write({reinterpret_cast<const char*>(&length), sizeof length}) && write(message);
  }

  std::optional<std::string> receive() const {
    std::uint32_t length = 0;
    if (!read({reinterpret_cast<char*>(&length), sizeof length}) || ntohl(length) > limits::control_bytes) {
      return std::nullopt;
    }

    std::string message(ntohl(length), '\0');
    return read(message) ? std::optional(std::move(message)) : std::nullopt;
  }

  bool write(std::string_view bytes) const {
    while (!bytes.empty() && wait_for(descriptor, POLLOUT, alarm, seconds)) {
      const ssize_t sent = ::send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
      if (sent < 0 && errno != EAGAIN) {
        break;
      }
      bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return bytes.empty();
  }

  bool read(std::span<char> room) const {
    while (!room.empty() && wait_for(descriptor, POLLIN, alarm, seconds)) {
      const ssize_t got = ::recv(descriptor, room.data(), room.size(), 0);
      if (got <= 0) {
        break;
      }
      room = room.subspan(got);
    }
    return room.empty();
  }
};

int unix_socket() {
  return ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

}  // namespace

// An answer may come after the server has gone.
struct ControlServer::Shared {
  Descriptor listener{unix_socket()};
  Descriptor alarm{::eventfd(0, EFD_CLOEXEC)};

  std::mutex mutex;
  std::condition_variable changed;
  std::optional<std::string> reply;
  bool stopping = false;
};

ControlServer::ControlServer(const std::filesystem::path& folder, Handler handler)
    : file_(folder / socket_name), handler_(std::move(handler)), shared_(std::make_shared<Shared>()) {
  ::unlink(file_.c_str());

  // Nobody can connect before `listen`, and by then it is the owner's alone.
  const int listener = shared_->listener.get();
  const bool listening = ::bind(listener, SocketAddress(folder).get(), sizeof(sockaddr_un)) == 0 &&
                         ::chmod(file_.c_str(), S_IRUSR | S_IWUSR) == 0 && ::listen(listener, SOMAXCONN) == 0;

  // Some file systems hold no sockets, which is no reason not to play.
  if (listening) {
    thread_ = std::thread([this] { run(); });
  } else {
    spdlog::warn("Commands that write need this server stopped, since {} cannot be made: {}", file_.string(),
                 last_error());
  }
}

ControlServer::~ControlServer() {
  ::unlink(file_.c_str());
  {
    const std::lock_guard lock(shared_->mutex);
    shared_->stopping = true;
  }

  shared_->changed.notify_one();
  ::eventfd_write(shared_->alarm.get(), 1);
  if (thread_.joinable()) {
    thread_.join();
  }
}

void ControlServer::run() {
  constexpr int for_ever = -1;
  const int listener = shared_->listener.get();

  while (wait_for(listener, POLLIN, shared_->alarm.get(), for_ever)) {
    const Descriptor connection(::accept4(listener, nullptr, nullptr, SOCK_CLOEXEC));
    if (connection.get() >= 0) {
      serve(connection.get());
    } else {
      // With no file descriptor left, trying again at once would spin.
      wait_for(shared_->alarm.get(), POLLIN, no_alarm, 1);
    }
  }
}

void ControlServer::serve(int connection) {
  const Channel channel{connection, shared_->alarm.get(), limits::http_seconds};
  std::optional<std::string> request = channel.receive();
  if (!request) {
    return;
  }

  handler_(std::move(*request), [shared = shared_](std::string reply) {
    const std::lock_guard lock(shared->mutex);
    shared->reply = std::move(reply);
    shared->changed.notify_one();
  });

  std::unique_lock lock(shared_->mutex);
  shared_->changed.wait(lock, [this] { return shared_->reply || shared_->stopping; });
  const std::optional<std::string> reply = std::exchange(shared_->reply, std::nullopt);
  lock.unlock();

  if (reply) {
    channel.send(*reply);
  }
}

std::optional<std::string> ask_server(const std::filesystem::path& folder, const std::string& request) {
  const Descriptor connection(unix_socket());
  const SocketAddress address(folder);

  if (::connect(connection.get(), address.get(), sizeof(sockaddr_un)) != 0) {
    // A server that was killed leaves its socket behind.
    const bool nobody_there = errno == ENOENT || errno == ENOTDIR || errno == ECONNREFUSED;
    require(nobody_there, "The server of {} cannot be reached: {}. Run this as the user that runs the server.",
            folder.string(), last_error());
    return std::nullopt;
  }

  const Channel channel{connection.get(), no_alarm, limits::control_seconds};
  std::optional<std::string> reply = channel.send(request) ? channel.receive() : std::nullopt;
  require(reply.has_value(), "The server stopped, or gave no answer. It may or may not have done what was asked.");
  return reply;
}

}  // namespace sandtable::net
