#pragma once

#include <string>

#include "lab/run.hpp"

// A study's findings in each format. docs/lab.md describes them.
namespace sandtable::lab {

std::string write_text(const Study& study, const Findings& findings);
std::string write_json(const Study& study, const Findings& findings);
std::string write_csv(const Study& study, const Findings& findings);
std::string write_html(const Study& study, const Findings& findings);

}  // namespace sandtable::lab
