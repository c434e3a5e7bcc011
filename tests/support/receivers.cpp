#include "support/receivers.hpp"

#include <fmt/format.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>
#include <netinet/in.h>
#include <sodium/utils.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace sandtable::testing {

// Each reading throws once the other end has gone.
class Receiver::Caller {
 public:
  explicit Caller(int descriptor) : socket_(descriptor) {}

  std::string read(std::size_t bytes) {
    while (unread_.size() < bytes) {
      read_more();
    }

    std::string taken = unread_.substr(0, bytes);
    unread_.erase(0, bytes);
    return taken;
  }

  std::string read_through(const std::string& end) {
    while (unread_.find(end) == std::string::npos) {
      read_more();
    }
    return read(unread_.find(end) + end.size());
  }

  void say(const std::string& text) const {
    const std::string line = text + "\r\n";
    ::send(socket_, line.data(), line.size(), MSG_NOSIGNAL);
  }

  [[noreturn]] void keep_silent() {
    while (true) {
      read_more();
    }
  }

 private:
  void read_more() {
    std::array<char, 4096> block{};
    const ssize_t count = ::recv(socket_, block.data(), block.size(), 0);
    if (count <= 0) {
      throw std::runtime_error("the caller has gone");
    }
    unread_.append(block.data(), count);
  }

  int socket_;
  std::string unread_;
};

std::string Received::header(const std::string& name) const {
  const std::size_t line = ("\r\n" + headers).find("\r\n" + name + ": ");
  if (line == std::string::npos) {
    return "";
  }

  const std::size_t start = line + name.size() + 2;
  return headers.substr(start, headers.find("\r\n", start) - start);
}

Receiver::Receiver(Protocol protocol)
    : protocol_(protocol),
      listener_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      usual_answer_(protocol == Protocol::http ? "200 OK" : "250 Taken") {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;

  auto* const general = reinterpret_cast<sockaddr*>(&address);
  if (::bind(listener_, general, size) != 0 || ::listen(listener_, SOMAXCONN) != 0 ||
      ::getsockname(listener_, general, &size) != 0) {
    throw std::runtime_error("a receiver cannot listen");
  }
  port_ = ntohs(address.sin_port);
  acceptor_ = std::thread([this] { take_callers(); });
}

Receiver::~Receiver() {
  ::shutdown(listener_, SHUT_RDWR);
  acceptor_.join();
  ::close(listener_);

  for (const int descriptor : sockets_) {
    ::shutdown(descriptor, SHUT_RDWR);
  }
  for (std::thread& thread : threads_) {
    thread.join();
  }
  for (const int descriptor : sockets_) {
    ::close(descriptor);
  }
}

std::string Receiver::url() const {
  return fmt::format("{}://127.0.0.1:{}/", protocol_ == Protocol::http ? "http" : "smtp", port_);
}

void Receiver::answer_next(std::string answer) {
  const std::lock_guard lock(mutex_);
  next_answers_.push_back(std::move(answer));
}

void Receiver::answer_always(std::string answer) {
  const std::lock_guard lock(mutex_);
  usual_answer_ = std::move(answer);
}

std::vector<Received> Receiver::received() const {
  const std::lock_guard lock(mutex_);
  return received_;
}

std::vector<Received> Receiver::accepted() const {
  const std::lock_guard lock(mutex_);
  return accepted_;
}

void Receiver::take_callers() {
  while (true) {
    const int descriptor = ::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
    if (descriptor < 0) {
      return;
    }

    sockets_.push_back(descriptor);
    threads_.emplace_back([this, descriptor] {
      try {
        Caller caller(descriptor);
        protocol_ == Protocol::http ? speak_http(caller) : speak_smtp(caller);
      } catch (const std::runtime_error&) {
        ::shutdown(descriptor, SHUT_RDWR);
      }
    });
  }
}

void Receiver::speak_http(Caller& caller) {
  Received request;
  request.envelope = caller.read_through("\r\n");
  request.headers = caller.read_through("\r\n\r\n");
  request.body = caller.read(std::stoul("0" + request.header("Content-Length")));

  const std::string answer = answer_to(request);
  if (answer.empty()) {
    caller.keep_silent();
  }
  caller.say("HTTP/1.1 " + answer + "\r\nContent-Length: 0\r\nConnection: close\r\n");
}

void Receiver::speak_smtp(Caller& caller) {
  Received mail;
  caller.say("220 Ready");

  for (std::string line = caller.read_through("\r\n"); line != "QUIT\r\n"; line = caller.read_through("\r\n")) {
    if (line.starts_with("EHLO")) {
      caller.say("250-Hello\r\n250 AUTH PLAIN");
    } else if (line.starts_with("AUTH")) {
      caller.say("334 ");
      mail.envelope += "AUTH " + from_base64(caller.read_through("\r\n")) + "\r\n";
      caller.say("235 Welcome");
    } else if (line == "DATA\r\n") {
      caller.say("354 Go on");
      mail.headers = caller.read_through("\r\n\r\n");
      const std::string rest = caller.read_through("\r\n.\r\n");
      mail.body = from_base64(rest.substr(0, rest.rfind('.')));

      const std::string answer = answer_to(mail);
      if (answer.empty()) {
        caller.keep_silent();
      }
      caller.say(answer);
    } else {
      mail.envelope += line;
      caller.say("250 Noted");
    }
  }
  caller.say("221 Goodbye");
}

std::string Receiver::answer_to(const Received& message) {
  const std::lock_guard lock(mutex_);
  std::string answer = next_answers_.empty() ? usual_answer_ : next_answers_.front();
  if (!next_answers_.empty()) {
    next_answers_.pop_front();
  }

  received_.push_back(message);
  if (answer.starts_with('2')) {
    accepted_.push_back(message);
  }
  return answer;
}

std::string from_base64(const std::string& text) {
  std::string bytes(text.size(), '\0');
  std::size_t length = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(), "\r\n",
                        &length, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    throw std::runtime_error("not base64: " + text);
  }
  return bytes.substr(0, length);
}

std::string json_field(const std::string& object, const std::string& name) {
  google::protobuf::Struct parsed;
  if (!google::protobuf::util::JsonStringToMessage(object, &parsed).ok() || !parsed.fields().contains(name)) {
    throw std::runtime_error(fmt::format("there is no {} in {}", name, object));
  }

  const google::protobuf::Value& value = parsed.fields().at(name);
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(value, &json).ok()) {
    throw std::runtime_error(fmt::format("{} cannot be shown", name));
  }
  return value.has_string_value() ? value.string_value() : json;
}

}  // namespace sandtable::testing
