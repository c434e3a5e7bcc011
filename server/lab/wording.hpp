#pragma once

#include <string>
#include <vector>

#include "lab/run.hpp"
#include "wire/lab.pb.h"

// The sentences and tables that the text and the HTML page share.
namespace sandtable::lab {

// The first row holds the headings, and the first column the names.
using Rows = std::vector<std::vector<std::string>>;

// "52.3%" and "49.2 to 55.4%".
std::string share_text(const wire::Share& share);
std::string interval_text(const wire::Share& share);

// Who played what, a sentence to a line, and whether it was stopped.
std::vector<std::string> describe_study(const Study& study, const Findings& findings);

// "preset revised", "rifle.chance 60".
std::string variant_title(const Study& study, std::size_t variant);

Rows side_rows(const Study& study, const Tally& tally);
Rows bot_rows(const Study& study, const Tally& tally);
Rows game_rows(const Study& study, const Tally& tally);
Rows weapon_rows(const Study& study, const Tally& tally);

// A row for each variant.
Rows comparison_rows(const Study& study, const Findings& findings);

// How many games had no result, and how to play the first few again. Empty if all had one.
std::vector<std::string> describe_failures(const Study& study, const Findings& findings);

}  // namespace sandtable::lab
