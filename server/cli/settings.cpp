#include "cli/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace sandtable::cli {

std::string Setting::flag() const {
  // A flag names one webhook, and may be repeated.
  std::string name = key == "webhooks" ? "webhook" : key;
  std::ranges::replace(name, '_', '-');
  return "--" + name;
}

std::string Setting::variable() const {
  std::string name = "sandtable_" + key;
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return name;
}

std::string Setting::text() const {
  if (const auto* path = std::get_if<Path>(&place)) {
    return *path->text;
  }
  if (const auto* number = std::get_if<Number>(&place)) {
    return std::to_string(*number->value);
  }
  if (const auto* list = std::get_if<List>(&place)) {
    return fmt::format("{}", fmt::join(**list, ","));
  }
  if (const auto* truth = std::get_if<bool*>(&place)) {
    return **truth ? "true" : "false";
  }
  return *std::get<std::string*>(place);
}

std::vector<Setting> table_of(Settings& settings) {
  using Number = Setting::Number;
  using Path = Setting::Path;
  constexpr int hour = 60 * 60;

  const std::string usual = "Options";
  const std::string network = "Network";
  const std::string post = "Notices";
  notices::MailServer& mail = settings.notices.mail;

  return {
      {"data", Path{&settings.data}, "DIR", "The folder that holds the games", usual},
      {"listen", &settings.listen, "HOST:PORT", "Where to listen; 0.0.0.0 lets other machines in; port 0 picks one",
       usual},
      {"url", &settings.url, "URL", "The page's public address, behind a reverse proxy", usual},
      {"metrics", &settings.metrics, "HOST:PORT", "Where on loopback to serve /metrics, for Prometheus", usual},
      {"log_level", &settings.log_level, "LEVEL", "debug, info, warning or error", usual},
      {"hide_link", &settings.hide_link, "", "Do not print the club link, as when the output goes to a log", usual},

      {"proxies", &settings.proxies, "NETWORK", "Believe its X-Forwarded-For; may be repeated", network},
      {"unlimited", &settings.unlimited, "NETWORK", "Spare it the limits by address; may be repeated", network},
      {"sockets_an_address", Number{&settings.sockets_an_address, 1, limits::connections}, "N",
       "How many pages and clients may connect from one address", network},
      {"idle_seconds", Number{&settings.idle_seconds, 2, hour}, "SECONDS",
       "When a silent client is dropped; it is pinged at half of this", network},

      {"smtp", &mail.url, "URL", "The mail server: smtps://HOST:465, or smtp://HOST:587 for STARTTLS", post},
      {"mail_from", &mail.from, "ADDRESS", "The sender of e-mail", post},
      {"smtp_user", &mail.user, "NAME", "The login, whose password is in SANDTABLE_SMTP_PASSWORD", post},
      {"smtp_password_file", Path{&settings.smtp_password_file}, "FILE", "A file that holds the password instead",
       post},
      {"smtp_unencrypted", &mail.unencrypted, "", "For a relay with no TLS, on a network that you trust", post},
      {"webhooks", &settings.notices.webhooks, "START",
       "Allow discord, slack, ntfy, or addresses that begin so; may be repeated", post},
      {"notice_delay", Number{&settings.notices.delay_seconds, 1, 24 * hour}, "SECONDS",
       "How long a player may be idle before he is told", post},
  };
}

}  // namespace sandtable::cli
