#pragma once

#include <string>
#include <string_view>
#include <vector>

// Which addresses the server will send to. Only the plainest spellings pass, so that no other program can read one
// differently. No refusal repeats an address, since it may hold a credential.
namespace sandtable::notices {

// For the operator's list: "discord", "slack", "ntfy", or what an http or https address must begin with.
std::string checked_webhook_prefix(std::string_view text);

// `prefixes` are as checked_webhook_prefix gives them. A prefix matches whole segments of the path only.
bool webhook_is_allowed(const std::vector<std::string>& prefixes, std::string_view address);

// One bare address, such as ann@club.example.
bool is_mail_address(std::string_view text);

// Of an address that has passed one of these checks, in lower case and without its port.
std::string host_of(std::string_view address);

// Refuses what is not smtp://HOST or smtps://HOST, with or without a port.
std::string checked_smtp_url(std::string_view text);

}  // namespace sandtable::notices
