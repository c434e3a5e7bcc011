// sandtable-fuzz --target=NAME [--seed-into=FOLDER] [libFuzzer's flags] [FOLDER | FILE...]
// NAME is a target, whose inputs begin with a byte that counts round its parsers, or one parser alone.
#include <fmt/format.h>
#include <span>

#include <cstring>
#include <filesystem>
#include <fstream>

#include "fuzz/targets/mutation.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace sandtable::fuzz {
namespace {

std::vector<Parser> chosen;

// libFuzzer leaves alone the flags that begin with two dashes.
std::string flag_value(std::span<char*> arguments, std::string_view start) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(start)) {
      return std::string(argument.substr(start.size()));
    }
  }
  return {};
}

void choose(std::string_view name) {
  std::string names;
  for (const Target& target : all_targets()) {
    names += "\n" + target.name + ":";
    for (const Parser& parser : target.parsers) {
      names += " " + parser.name;
      if (target.name == name || parser.name == name) {
        chosen.push_back(parser);
      }
    }
  }

  if (chosen.empty()) {
    fmt::print(stderr, "Give --target=NAME, with one of these targets or parsers:{}\n", names);
    std::_Exit(2);
  }
}

std::size_t choice_bytes() {
  return chosen.size() > 1 ? 1 : 0;
}

const Parser& parser_for(const std::uint8_t* data) {
  return chosen[choice_bytes() == 0 ? 0 : data[0] % chosen.size()];
}

std::string_view input_in(const std::uint8_t* data, std::size_t size) {
  return std::string_view(reinterpret_cast<const char*>(data), size).substr(choice_bytes());
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  for (std::size_t choice = 0; choice < chosen.size(); ++choice) {
    int number = 0;
    for (const std::string& seed : chosen[choice].seeds()) {
      std::ofstream(folder / fmt::format("{}-{}", chosen[choice].name, ++number), std::ios::binary)
          << std::string(choice_bytes(), static_cast<char>(choice)) << seed;
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::span all(*arguments, *count);
  choose(flag_value(all, "--target="));
  if (const std::string folder = flag_value(all, "--seed-into="); !folder.empty()) {
    write_seeds(folder);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size >= choice_bytes()) {
    try_input(parser_for(data), input_in(data, size));
  }
  return 0;
}

// A message is mostly changed field by field, since changing its bytes seldom leaves one that parses.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  Random random(seed);
  if (size > choice_bytes() && random() % 10 < (parser_for(data).prototype != nullptr ? 9 : 2)) {
    const std::string changed = mutated(parser_for(data), std::string(input_in(data, size)), random);
    if (!changed.empty() && choice_bytes() + changed.size() <= most) {
      std::memcpy(data + choice_bytes(), changed.data(), changed.size());
      return choice_bytes() + changed.size();
    }
  }
  return LLVMFuzzerMutate(data, size, most);
}

}  // namespace sandtable::fuzz
