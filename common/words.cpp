#include "common/words.hpp"

#include <algorithm>
#include <map>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable {
namespace {

constexpr std::string_view word_spaces = " \t\r\n";

enum class Fit { none, start, whole };

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

// In lower case, with one space between words.
std::string folded(std::string_view name) {
  std::string plain = lower_case(name);
  plain.erase(std::unique(plain.begin(), plain.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
              plain.end());
  return plain;
}

Fit fit_of(const std::string& typed, const std::string& name) {
  if (typed.empty() || !name.starts_with(typed)) {
    return Fit::none;
  }
  if (typed.size() == name.size()) {
    return Fit::whole;
  }

  // "Tank 1" is not short for "Tank 12".
  return is_digit(typed.back()) && is_digit(name[typed.size()]) ? Fit::none : Fit::start;
}

std::vector<std::size_t> best_fits(const std::string& typed, const std::vector<Name>& names) {
  std::vector<std::size_t> best;
  std::pair<Fit, bool> best_rank{Fit::start, false};

  for (std::size_t index = 0; index < names.size(); ++index) {
    const Name& name = names[index];
    const Fit fit = std::max(fit_of(typed, folded(name.text)), fit_of(typed, folded(name.alias)));
    const std::pair rank{fit, name.likely};

    if (rank > best_rank) {
      best_rank = rank;
      best.clear();
    }
    if (rank == best_rank) {
      best.push_back(index);
    }
  }
  return best;
}

}  // namespace

void make_distinct(std::vector<Name>& names, const std::vector<std::uint32_t>& numbers) {
  std::map<std::string, int> uses;
  for (const Name& name : names) {
    ++uses[folded(name.text)];
  }

  for (std::size_t index = 0; index < names.size(); ++index) {
    Name& name = names[index];
    if (name.text.empty() || uses[folded(name.text)] > 1) {
      name.alias = name.text;
      name.text += fmt::format("#{}", numbers.at(index));
    }
  }
}

std::string as_one_word(const std::string& name) {
  const bool needs_quotes = name.find(' ') != std::string::npos || name.starts_with('"');
  if (!needs_quotes) {
    return name;
  }

  std::string word = "\"";
  for (const char letter : name) {
    word.append(letter == '"' ? 2 : 1, letter);
  }
  return word + '"';
}

Words::Words(std::string_view line) : length_(line.size()) {
  std::size_t at = line.find_first_not_of(word_spaces);

  while (at < line.size()) {
    Word& word = words_.emplace_back(Word{.offset = at, .quoted = line[at] == '"'});
    if (word.quoted) {
      for (++at; at < line.size(); ++at) {
        // Inside quotes, two stand for one.
        if (line[at] == '"') {
          ++at;
          if (!line.substr(at).starts_with('"')) {
            break;
          }
        }
        word.text += line[at];
      }
    } else {
      word.text = line.substr(at, line.find_first_of(word_spaces, at) - at);
      at += word.text.size();
    }
    at = line.find_first_not_of(word_spaces, at);
  }
}

std::optional<std::size_t> Words::take_name(const std::vector<Name>& names) {
  std::string typed;
  std::vector<std::size_t> fits;

  // Words are added for as long as some name goes on with them. One in quotes stands alone.
  for (const std::size_t first = next_; !empty(); ++next_) {
    if (next_ > first && (words_[first].quoted || words_[next_].quoted)) {
      break;
    }

    const std::string longer = next_ > first ? typed + " " + peek() : peek();
    std::vector<std::size_t> longer_fits = best_fits(folded(longer), names);
    if (longer_fits.empty()) {
      break;
    }
    typed = longer;
    fits = std::move(longer_fits);
  }

  if (fits.size() > 1) {
    std::vector<std::string> texts;
    texts.reserve(fits.size());
    for (const std::size_t index : fits) {
      texts.push_back(names[index].text);
    }
    refuse("{} could be {}.", in_quotes(typed), listed(texts, "or"));
  }
  return fits.empty() ? std::nullopt : std::optional(fits.front());
}

std::vector<Name> plain_names(const std::vector<std::string>& texts) {
  std::vector<Name> names(texts.size());
  std::transform(texts.begin(), texts.end(), names.begin(), [](const std::string& text) { return Name{text}; });
  return names;
}

std::vector<std::string> likely_names(const std::vector<Name>& names) {
  std::vector<std::string> texts;
  for (const Name& name : names) {
    if (name.likely) {
      texts.push_back(name.text);
    }
  }
  return texts;
}

}  // namespace sandtable
