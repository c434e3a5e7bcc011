#pragma once

#include <filesystem>

#include "host/host.hpp"
#include "store/control.pb.h"

// The operator's commands, apart from importing and metrics. A reply lacks only the page's address.
namespace sandtable::host {

// It never throws, and calls `done` once unless the server stops first.
void administer(Club& club, const stored::ControlRequest& request,
                const std::function<void(stored::ControlReply)>& done);

// For a data folder on which no server is running. No game is woken but those that the command changes.
stored::ControlReply administer(const std::filesystem::path& folder, const stored::ControlRequest& request,
                                const FindSystem& find_system);

}  // namespace sandtable::host
