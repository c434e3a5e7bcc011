#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

// Something that a person can name.
struct Name {
  // How it is completed and written.
  std::string text;

  // Another way to type it, or empty.
  std::string alias;

  // Decides between several that the words fit equally well.
  bool likely = true;
};

// Tells apart the names that are alike, by adding a number to each: "Advance#3". The bare name becomes its alias.
void make_distinct(std::vector<Name>& names, const std::vector<std::uint32_t>& numbers);

// In double quotes if it is more than one word.
std::string as_one_word(const std::string& name);

// A typed line, read from left to right. Spaces part its words, except inside double quotes.
class Words {
 public:
  explicit Words(std::string_view line);

  bool empty() const { return next_ == words_.size(); }

  // These two need a word to be left.
  const std::string& peek() const { return words_.at(next_).text; }
  std::string take() { return words_.at(next_++).text; }

  // Where in the line the next word starts, or the line's length.
  std::size_t offset() const { return empty() ? length_ : words_[next_].offset; }

  // Takes as many words as make one of the names, or the start of just one, in any letter case. Gives its index, or
  // nothing if no name fits. Refuses words that fit several.
  std::optional<std::size_t> take_name(const std::vector<Name>& names);

 private:
  struct Word {
    std::string text;
    std::size_t offset = 0;
    bool quoted = false;
  };

  std::vector<Word> words_;
  std::size_t next_ = 0;
  std::size_t length_;
};

std::vector<Name> plain_names(const std::vector<std::string>& texts);

// The texts of the likely names.
std::vector<std::string> likely_names(const std::vector<Name>& names);

}  // namespace sandtable
