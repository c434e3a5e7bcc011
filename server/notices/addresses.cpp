#include "notices/addresses.hpp"

#include <algorithm>
#include <optional>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::notices {
namespace {

bool is_made_of(std::string_view text, std::string_view marks) {
  return std::ranges::all_of(text, [marks](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           marks.find(letter) != std::string_view::npos;
  });
}

struct PlainUrl {
  std::string scheme;
  std::string host;

  // Each with its first mark: ":8080", "/hooks/one" and "?wait=true". Only the path is never empty.
  std::string port;
  std::string path;
  std::string query;

  bool is_web() const { return scheme == "http" || scheme == "https"; }
  std::string without_query() const { return scheme + "://" + host + port + path; }
};

// Cuts off what comes before the first of these marks.
std::string take_before(std::string_view& text, std::string_view marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(taken.size());
  return std::string(taken);
}

bool is_plain_host(std::string_view host) {
  if (host.size() > 2 && host.starts_with('[') && host.ends_with(']')) {
    return is_made_of(host.substr(1, host.size() - 2), ":");
  }
  return !host.empty() && is_made_of(host, ".-_");
}

bool is_plain_port(std::string_view port) {
  constexpr int highest_port = 65535;
  if (port.empty()) {
    return true;
  }

  const int number = parse_whole_number(port.substr(1)).value_or(0);
  return is_made_of(port.substr(1), "") && number > 0 && number <= highest_port;
}

// With no "%" and no dots for a segment, a path cannot climb out of the one that it begins with.
bool is_plain_path(const std::string& path) {
  const std::string closed = path + "/";
  return is_made_of(path, "/-._~:@+=,") && closed.find("/../") == std::string::npos &&
         closed.find("/./") == std::string::npos;
}

std::optional<PlainUrl> read_plain_url(std::string_view text) {
  constexpr std::string_view after_scheme = "://";

  PlainUrl url;
  url.scheme = lower_case(take_before(text, ":"));
  if (!text.starts_with(after_scheme)) {
    return std::nullopt;
  }
  text.remove_prefix(after_scheme.size());

  const std::string authority = lower_case(take_before(text, "/?"));
  const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
  url.host = authority.substr(0, colon);
  url.port = authority.substr(url.host.size());
  url.path = text.starts_with('/') ? take_before(text, "?") : "/";
  url.query = text;

  const bool is_plain = is_plain_host(url.host) && is_plain_port(url.port) && is_plain_path(url.path) &&
                        is_made_of(url.query, "?&=%/-._~:@+,");
  return is_plain ? std::optional(url) : std::nullopt;
}

}  // namespace

std::string checked_webhook_prefix(std::string_view text) {
  if (text == "discord") {
    return "https://discord.com/api/webhooks/";
  }
  if (text == "slack") {
    return "https://hooks.slack.com/services/";
  }
  if (text == "ntfy") {
    return "https://ntfy.sh/";
  }

  const std::optional<PlainUrl> url = read_plain_url(text);
  require(url && url->is_web() && url->query.empty(),
          "--webhook takes discord, slack, ntfy, or the start of an address such as https://hooks.club.example/table/, "
          "with no password, query or wildcard.");
  return url->without_query();
}

bool webhook_is_allowed(const std::vector<std::string>& prefixes, std::string_view address) {
  const std::optional<PlainUrl> url = read_plain_url(address);
  if (!url || !url->is_web() || address.size() > limits::webhook_characters) {
    return false;
  }

  const std::string closed = url->without_query() + "/";
  return std::ranges::any_of(prefixes, [&](const std::string& prefix) {
    return closed.starts_with(prefix.ends_with('/') ? prefix : prefix + "/");
  });
}

bool is_mail_address(std::string_view text) {
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || text.size() > limits::mail_address_characters) {
    return false;
  }

  const auto is_dotted = [](std::string_view part, std::string_view marks) {
    return !part.empty() && is_made_of(part, marks) && !part.starts_with('.') && !part.ends_with('.') &&
           !part.starts_with('-') && part.find("..") == std::string_view::npos;
  };
  const std::string_view domain = text.substr(at + 1);

  // Without a dot it would name a user of the mail server's own machine.
  return is_dotted(text.substr(0, at), ".-_+'=&") && is_dotted(domain, ".-") &&
         domain.find('.') != std::string_view::npos;
}

std::string host_of(std::string_view address) {
  return read_plain_url(address).value_or(PlainUrl()).host;
}

std::string checked_smtp_url(std::string_view text) {
  require(text.find('@') == std::string_view::npos,
          "--smtp must hold no user or password. Use --smtp-user, and SANDTABLE_SMTP_PASSWORD in the environment.");

  const std::optional<PlainUrl> url = read_plain_url(text);
  require(url && (url->scheme == "smtp" || url->scheme == "smtps") && url->path == "/" && url->query.empty(),
          "--smtp takes an address such as smtps://mail.club.example:465 or smtp://mail.club.example:587.");
  return url->without_query();
}

}  // namespace sandtable::notices
