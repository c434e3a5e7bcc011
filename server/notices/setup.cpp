#include "notices/setup.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "notices/addresses.hpp"

namespace sandtable::notices {
namespace {

// A well-known service speaks only its own format. Any other address may speak any.
bool may_speak(const std::string& prefix, wire::NoticeChannel channel) {
  const std::string host = host_of(prefix);
  if (host == "discord.com" || host == "discordapp.com") {
    return channel == wire::NOTICE_CHANNEL_DISCORD;
  }
  if (host == "hooks.slack.com") {
    return channel == wire::NOTICE_CHANNEL_SLACK;
  }
  return host != "ntfy.sh" || channel == wire::NOTICE_CHANNEL_NTFY;
}

std::vector<std::string> prefixes_for(const Setup& setup, wire::NoticeChannel channel) {
  std::vector<std::string> prefixes = setup.webhooks;
  std::erase_if(prefixes, [channel](const std::string& prefix) { return !may_speak(prefix, channel); });
  return prefixes;
}

MailServer checked_mail_server(MailServer mail) {
  if (mail.url.empty()) {
    require(mail.from.empty() && mail.user.empty(), "To send e-mail, name the mail server with --smtp.");
    return {};
  }

  mail.url = checked_smtp_url(mail.url);
  require(is_mail_address(mail.from), "With --smtp, --mail-from must give the sender, such as table@club.example.");
  require(mail.user.empty() == mail.password.empty(),
          "A login needs both --smtp-user and a password, in SANDTABLE_SMTP_PASSWORD or --smtp-password-file.");
  require(!mail.unencrypted || mail.user.empty(), "With --smtp-unencrypted, the password could be read on its way.");

  const std::string host = host_of(mail.url);
  mail.unencrypted = mail.unencrypted || host == "localhost" || host == "127.0.0.1" || host == "[::1]";
  return mail;
}

}  // namespace

Setup checked_setup(Setup written) {
  written.mail = checked_mail_server(std::move(written.mail));
  for (std::string& prefix : written.webhooks) {
    prefix = checked_webhook_prefix(prefix);
  }

  constexpr std::uint32_t longest_delay = 24 * 60 * 60;
  require(written.delay_seconds >= 1 && written.delay_seconds <= longest_delay,
          "--notice-delay must be from 1 to {} seconds.", longest_delay);
  return written;
}

std::vector<wire::NoticeChannel> available_channels(const Setup& setup) {
  std::vector<wire::NoticeChannel> channels;
  if (!setup.mail.url.empty()) {
    channels.push_back(wire::NOTICE_CHANNEL_EMAIL);
  }

  for (const wire::NoticeChannel channel : {wire::NOTICE_CHANNEL_DISCORD, wire::NOTICE_CHANNEL_SLACK,
                                            wire::NOTICE_CHANNEL_NTFY, wire::NOTICE_CHANNEL_JSON}) {
    if (!prefixes_for(setup, channel).empty()) {
      channels.push_back(channel);
    }
  }
  return channels;
}

std::string objection_to(const Setup& setup, wire::NoticeChannel channel, std::string_view address) {
  if (std::ranges::count(available_channels(setup), channel) == 0) {
    return "This club's server is not set up to send notices that way. Ask whoever runs it.";
  }
  if (channel == wire::NOTICE_CHANNEL_EMAIL) {
    return is_mail_address(address) ? "" : "That is not an e-mail address. Give just one, such as ann@club.example.";
  }

  const std::vector<std::string> prefixes = prefixes_for(setup, channel);
  if (webhook_is_allowed(prefixes, address)) {
    return "";
  }
  return fmt::format("This server sends only to plain addresses that begin with {} (copy yours whole, with no spaces).",
                     listed(prefixes, "or"));
}

}  // namespace sandtable::notices
