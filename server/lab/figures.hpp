#pragma once

#include <string>

#include "lab/study.hpp"
#include "lab/tally.hpp"
#include "wire/lab.pb.h"

// What a tally means.
namespace sandtable::lab {

// It goes wherever the figures do.
inline constexpr std::string_view bots_caveat = "These are bots' results. People may play it differently.";

// A scenario is called fair when each side takes at least this share of the games that somebody wins.
inline constexpr double least_fair_share = 0.35;

// 0 when there is nothing to divide by.
double ratio(Count count, Count out_of);

// With Wilson's 95% interval. Of no games at all, that is from 0 to 1.
wire::Share share_of(Count count, Count games);

// The figures of a tally, with the verdict if the study is even.
wire::LabReport report_of(const Study& study, const Tally& tally);

}  // namespace sandtable::lab
