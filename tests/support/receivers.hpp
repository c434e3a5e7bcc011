#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

// Servers on loopback, for notices to be sent to.
namespace sandtable::testing {

// An HTTP request or an e-mail.
struct Received {
  // The request line, or each SMTP command that came before the message.
  std::string envelope;
  std::string headers;
  std::string body;

  // Empty if there is none.
  std::string header(const std::string& name) const;
};

// Takes any number of connections, each on a thread of its own.
class Receiver {
 public:
  enum class Protocol { http, smtp };

  // As an answer: it takes the message in, and then says nothing until the sender gives up.
  static constexpr const char* silence = "";

  explicit Receiver(Protocol protocol);
  Receiver(const Receiver&) = delete;
  Receiver& operator=(const Receiver&) = delete;
  ~Receiver();

  // "http://127.0.0.1:PORT/" or "smtp://127.0.0.1:PORT/".
  std::string url() const;

  // A status such as "429 Too Many Requests", with any headers after "\r\n"; or SMTP's reply to a whole message.
  void answer_next(std::string answer);
  void answer_always(std::string answer);

  // Every message so far, and those that were answered with success. An e-mail's body is decoded.
  std::vector<Received> received() const;
  std::vector<Received> accepted() const;

 private:
  class Caller;

  void take_callers();
  void speak_http(Caller& caller);
  void speak_smtp(Caller& caller);
  std::string answer_to(const Received& message);

  Protocol protocol_;
  int listener_ = -1;
  std::uint16_t port_ = 0;

  mutable std::mutex mutex_;
  std::deque<std::string> next_answers_;
  std::string usual_answer_;
  std::vector<Received> received_;
  std::vector<Received> accepted_;

  // Only the acceptor's thread touches these while it runs.
  std::vector<int> sockets_;
  std::list<std::thread> threads_;
  std::thread acceptor_;
};

std::string from_base64(const std::string& text);

// A field of a JSON object, as a string's own text or as JSON for anything else. Throws if it is not there.
std::string json_field(const std::string& object, const std::string& name);

}  // namespace sandtable::testing
