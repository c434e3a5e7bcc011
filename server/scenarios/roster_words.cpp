#include "scenarios/roster_words.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::scenarios {
namespace {

struct KindSynonyms {
  std::vector<std::string_view> keys;

  // What they mean in a system that has no kind of that very name. More than one is ambiguous.
  std::vector<std::string_view> kinds;
};

const std::vector<KindSynonyms>& kind_synonyms() {
  static const std::vector<KindSynonyms> synonyms{
      {{"rifleman", "riflemen", "boltactionrifle"}, {"rifle"}},
      {{"submachinegun", "submachinegunner", "submg", "machinepistol", "tommygun", "sten", "stengun"}, {"smg"}},
      {{"lmg", "lightmachinegun", "lightmachinegunner", "lightmg", "bren", "brengun"}, {"lmg", "machine-gun"}},
      {{"mmg", "hmg", "mediummachinegun", "heavymachinegun"}, {"machine-gun"}},
      {{"revolver", "handgun"}, {"pistol"}},
      {{"heavy"}, {"heavy-tanks"}},
      {{"medium"}, {"medium-tanks"}},
      {{"light"}, {"light-tanks"}},
      {{"tank", "armour", "armor"}, {"heavy-tanks", "medium-tanks", "light-tanks"}},
      {{"antitank", "at", "atg", "atgun"}, {"anti-tank-guns"}},
      {{"inf", "foot"}, {"infantry"}},
      {{"machinegun"}, {"smg", "lmg"}},
  };
  return synonyms;
}

std::string singular_key(std::string_view text) {
  std::string key = roster_key(text);
  if (key.ends_with('s')) {
    key.pop_back();
  }
  return key == "mg" || key == "machinegunner" ? "machinegun" : key;
}

bool is_roster_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

std::string_view without_team_word(std::string_view label) {
  const auto trim = [&] {
    label.remove_prefix(std::min(label.find_first_not_of(" #:"), label.size()));
    label = label.substr(0, label.find_last_not_of(" .") + 1);
  };

  for (const std::string_view word : {"fire team", "fire-team", "fireteam", "team", "squad", "section", "no."}) {
    if (label.size() > word.size() && label.starts_with(word)) {
      label.remove_prefix(word.size());
      label.remove_prefix(label.starts_with('-') ? 1 : 0);
    } else if (label.size() > word.size() && label.ends_with(word)) {
      label.remove_suffix(word.size());
    }
    trim();
  }
  return label;
}

}  // namespace

std::string roster_key(std::string_view text) {
  std::string key = lower_case(text);
  std::erase_if(key, [](char letter) { return !is_roster_digit(letter) && (letter < 'a' || letter > 'z'); });
  return key;
}

std::vector<const wire::PieceKind*> kinds_meant(const wire::SystemKit& kit, std::string_view text) {
  const std::string key = singular_key(text);
  for (const wire::PieceKind& kind : kit.kinds()) {
    if (key == singular_key(kind.name()) || key == singular_key(kind.title())) {
      return {&kind};
    }
  }

  std::vector<const wire::PieceKind*> meant;
  for (const KindSynonyms& synonyms : kind_synonyms()) {
    for (const wire::PieceKind& kind : kit.kinds()) {
      if (std::ranges::count(synonyms.keys, key) > 0 && std::ranges::count(synonyms.kinds, kind.name()) > 0) {
        meant.push_back(&kind);
      }
    }
  }
  return meant;
}

std::optional<int> roster_number(std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  if (mark != std::string_view::npos && text.find_first_not_of('0', mark + 1) != std::string_view::npos) {
    return std::nullopt;
  }
  return parse_whole_number(text.substr(0, mark));
}

std::string team_label(std::string_view text) {
  constexpr std::string_view number_words[][2] = {
      {"one", "first"}, {"two", "second"},    {"three", "third"},  {"four", "fourth"}, {"five", "fifth"},
      {"six", "sixth"}, {"seven", "seventh"}, {"eight", "eighth"}, {"nine", "ninth"},  {"ten", "tenth"}};

  const std::string lowered = lower_case(text);
  const std::string_view label = without_team_word(lowered);
  for (std::size_t index = 0; index < std::size(number_words); ++index) {
    if (std::ranges::count(number_words[index], label) > 0) {
      return std::to_string(index + 1);
    }
  }

  const bool is_ordinal =
      label.ends_with("st") || label.ends_with("nd") || label.ends_with("rd") || label.ends_with("th");
  const std::optional<int> number = roster_number(label.substr(0, label.size() - (is_ordinal ? 2 : 0)));
  return number ? std::to_string(*number) : std::string(label);
}

}  // namespace sandtable::scenarios
