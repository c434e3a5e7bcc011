#pragma once

#include <optional>

#include "cli/settings.hpp"
#include "net/address.hpp"
#include "store/control.pb.h"

namespace sandtable::cli {

// Nothing if no server is running on the folder. Its refusal is thrown.
std::optional<stored::ControlReply> ask_running_server(const std::string& folder,
                                                       const stored::ControlRequest& request);

// What links begin with: the public address, or else the one that the server listens on, or is set to.
std::string page_url_in(const Settings& settings, std::optional<net::Address> listening = {});

}  // namespace sandtable::cli
