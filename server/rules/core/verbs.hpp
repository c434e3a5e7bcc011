#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/form.hpp"

namespace sandtable::rules {

// One row of a system's list of orders. `Battle` is what its rules read, and `Play` is what they change.
template <typename Battle, typename Play>
struct Verb {
  std::string_view name;
  wire::Preview (*ask)(const Battle&, Form&);
  void (*apply)(Play&, Form&);
};

// Refuses an unknown name.
template <typename Verbs>
const auto& find_verb(const Verbs& verbs, std::string_view name) {
  for (const auto& verb : verbs) {
    if (verb.name == name) {
      return verb;
    }
  }

  std::vector<std::string> names;
  names.reserve(std::size(verbs));
  for (const auto& verb : verbs) {
    names.emplace_back(verb.name);
  }
  refuse("There is no order {}. {}", in_quotes(name), suggestion(name, names));
}

}  // namespace sandtable::rules
