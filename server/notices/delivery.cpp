#include "notices/delivery.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace sandtable::notices {
namespace {

using Verdict = Delivery::Verdict;

// One exchange with a server, on a connection of its own.
class Exchange {
 public:
  Exchange(const Setup& setup, const std::string& url, const char* protocols, const std::atomic<bool>& abandon) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    handle_.reset(started == CURLE_OK ? curl_easy_init() : nullptr);
    if (!handle_) {
      throw std::runtime_error("libcurl did not start");
    }

    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_PROTOCOLS_STR, protocols);
    set(CURLOPT_FOLLOWLOCATION, 0L);
    set(CURLOPT_NOSIGNAL, 1L);

    // A proxy named in the environment would be a receiver that the operator has not listed.
    set(CURLOPT_PROXY, "");

    // Only the second of these covers the wait for a mail server's goodbye.
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(setup.attempt_time);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(setup.attempt_time.count()));
    set(CURLOPT_SERVER_RESPONSE_TIMEOUT, static_cast<long>(seconds.count()));
    set(CURLOPT_FORBID_REUSE, 1L);

    set(CURLOPT_WRITEFUNCTION, &discard);
    set(CURLOPT_NOPROGRESS, 0L);
    set(CURLOPT_XFERINFOFUNCTION, &is_abandoned);
    set(CURLOPT_XFERINFODATA, &abandon);
  }

  // An option that did not take might be the one that asks for TLS.
  template <typename Value>
  void set(CURLoption option, Value value) {
    if (curl_easy_setopt(handle_.get(), option, value) != CURLE_OK) {
      throw std::runtime_error(fmt::format("libcurl does not take option {}", static_cast<int>(option)));
    }
  }

  // An exchange has one list.
  void set_list(CURLoption option, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      curl_slist* longer = curl_slist_append(list_.get(), line.c_str());
      if (longer == nullptr) {
        throw std::bad_alloc();
      }
      if (!list_) {
        list_.reset(longer);
      }
    }
    set(option, list_.get());
  }

  // The text must outlast the exchange.
  void upload(std::string_view text) {
    unsent_ = text;
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_READFUNCTION, &give_more);
    set(CURLOPT_READDATA, &unsent_);
  }

  CURLcode perform() { return curl_easy_perform(handle_.get()); }

  // The last that the server gave, or 0.
  long status() const {
    long code = 0;
    curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &code);
    return code;
  }

  std::uint32_t retry_after() const {
    curl_off_t seconds = 0;
    curl_easy_getinfo(handle_.get(), CURLINFO_RETRY_AFTER, &seconds);
    return static_cast<std::uint32_t>(std::clamp<curl_off_t>(seconds, 0, limits::notice_life_seconds));
  }

 private:
  static std::size_t discard(char* /*bytes*/, std::size_t size, std::size_t count, void* /*nothing*/) {
    return size * count;
  }

  static std::size_t give_more(char* buffer, std::size_t size, std::size_t count, void* text) {
    auto& rest = *static_cast<std::string_view*>(text);
    const std::size_t given = rest.copy(buffer, size * count);
    rest.remove_prefix(given);
    return given;
  }

  static int is_abandoned(void* flag, curl_off_t /*to_get*/, curl_off_t /*got*/, curl_off_t /*to_send*/,
                          curl_off_t /*sent*/) {
    return static_cast<const std::atomic<bool>*>(flag)->load() ? 1 : 0;
  }

  std::string_view unsent_;
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> list_{nullptr, &curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_{nullptr, &curl_easy_cleanup};
};

Delivery not_reached(std::string_view whom, CURLcode code) {
  if (code == CURLE_OPERATION_TIMEDOUT) {
    return {Verdict::try_later, fmt::format("{} did not answer in time.", whom)};
  }
  return {Verdict::try_later, fmt::format("{} could not be reached: {}.", whom, curl_easy_strerror(code))};
}

Delivery send_mail(const Setup& setup, const Letter& letter, const std::atomic<bool>& abandon) {
  const MailServer& server = setup.mail;
  Exchange exchange(setup, server.url, "smtp,smtps", abandon);
  exchange.set(CURLOPT_USE_SSL, static_cast<long>(server.unencrypted ? CURLUSESSL_NONE : CURLUSESSL_ALL));
  if (!server.user.empty()) {
    exchange.set(CURLOPT_USERNAME, server.user.c_str());
    exchange.set(CURLOPT_PASSWORD, server.password.c_str());
  }
  exchange.set(CURLOPT_MAIL_FROM, server.from.c_str());
  exchange.set_list(CURLOPT_MAIL_RCPT, {letter.address});
  exchange.upload(letter.body);

  const CURLcode code = exchange.perform();
  const long status = exchange.status();
  if (code == CURLE_OK) {
    return {};
  }
  if (code == CURLE_LOGIN_DENIED) {
    return {Verdict::try_later, "The club's mail server did not accept the club's login. Tell whoever runs the club."};
  }
  if (code == CURLE_USE_SSL_FAILED) {
    return {Verdict::try_later, "The club's mail server offers no encryption. Tell whoever runs the club."};
  }

  // Any other refusal is more likely the operator's to mend than the member's, so the notice is kept.
  if (status == 550 || status == 551 || status == 553) {
    return {Verdict::refused, fmt::format("The mail server refused the address (error {}). Check it.", status)};
  }
  if (status >= 400) {
    return {Verdict::try_later, fmt::format("The mail server did not take the message (error {}).", status)};
  }
  return not_reached("The club's mail server", code);
}

Delivery judge_status(wire::NoticeChannel channel, long status) {
  if (status >= 200 && status < 300) {
    return {};
  }
  if (status >= 300 && status < 400) {
    return {Verdict::refused, "The address leads on to another, and this server does not follow. Give the final one."};
  }
  if (status == 429) {
    return {Verdict::try_later, "The receiver has had too many messages, and asked for a pause."};
  }
  if (status == 408 || status >= 500) {
    return {Verdict::try_later, fmt::format("The receiver is out of order (error {}).", status)};
  }

  // These two never bring a webhook back, and bar a sender who keeps trying one.
  const bool deletes_for_good = channel == wire::NOTICE_CHANNEL_DISCORD || channel == wire::NOTICE_CHANNEL_SLACK;
  if (deletes_for_good && (status == 404 || status == 410)) {
    return {Verdict::gone, "There is no such webhook, so notices have stopped. Make a new one, and give its address."};
  }
  return {Verdict::refused, fmt::format("The receiver refused the notice (error {}). Check the address.", status)};
}

Delivery send_webhook(const Setup& setup, const Letter& letter, const std::atomic<bool>& abandon) {
  Exchange exchange(setup, letter.address, "http,https", abandon);
  exchange.set(CURLOPT_USERAGENT, "Sandtable");
  exchange.set_list(CURLOPT_HTTPHEADER, letter.headers);
  exchange.set(CURLOPT_POSTFIELDSIZE, static_cast<long>(letter.body.size()));
  exchange.set(CURLOPT_POSTFIELDS, letter.body.c_str());

  // A receiver that has given its status has decided, even if the rest of its answer is lost.
  const CURLcode code = exchange.perform();
  if (exchange.status() < 200) {
    return not_reached("The receiver", code);
  }

  Delivery delivery = judge_status(letter.channel, exchange.status());
  delivery.wait_seconds = delivery.verdict == Verdict::try_later ? exchange.retry_after() : 0;
  return delivery;
}

}  // namespace

Delivery deliver(const Setup& setup, const Letter& letter, const std::atomic<bool>& abandon) {
  try {
    if (std::string objection = objection_to(setup, letter.channel, letter.address); !objection.empty()) {
      return {Verdict::refused, std::move(objection)};
    }
    return letter.channel == wire::NOTICE_CHANNEL_EMAIL ? send_mail(setup, letter, abandon)
                                                        : send_webhook(setup, letter, abandon);
  } catch (const std::exception& error) {
    return {Verdict::try_later, fmt::format("The server could not send it: {}.", error.what())};
  }
}

store::Reception reception_after(const store::Reception& before, const Delivery& delivery, std::uint32_t now) {
  store::Reception after{.trouble = delivery.trouble, .gone = delivery.verdict == Verdict::gone};
  if (delivery.verdict != Verdict::try_later) {
    return after;
  }

  constexpr std::uint32_t most_doublings = 16;
  const std::uint32_t wait = limits::notice_first_retry_seconds << std::min(before.failures, most_doublings);
  after.failures = before.failures + 1;
  after.retry_at = now + std::min(wait, limits::notice_longest_retry_seconds);
  after.quiet_until = delivery.wait_seconds > 0 ? now + delivery.wait_seconds : 0;
  return after;
}

}  // namespace sandtable::notices
