#pragma once

#include <google/protobuf/message.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Everything that reads what a stranger wrote, in the form that both libFuzzer and the property tests drive.
namespace sandtable::fuzz {

using Inputs = std::vector<std::string>;

struct Parser {
  std::string name;

  // It may throw a Refusal. Anything else that it throws is a finding.
  std::function<void(std::string_view input)> read;

  // Sound inputs, made from the project's own files.
  std::function<Inputs()> seeds;

  // How many changed inputs the property test has time for.
  int quick_rounds = 0;

  // Set if an input is one of these, serialised.
  const google::protobuf::Message* prototype = nullptr;
};

// One run of the fuzzer.
struct Target {
  std::string name;
  std::vector<Parser> parsers;
};

const std::vector<Target>& all_targets();

Target wire_target();
Target scenario_target();
Target import_target();
Target export_target();
Target text_target();

// False if it was refused. Throws a finding.
bool try_input(const Parser& parser, std::string_view input);

// Throws a finding that names what should have been so.
void expect(bool holds, const std::string& what);

// Text that is not UTF-8 can be put in a message, but no client could then read it.
void expect_sendable(const google::protobuf::Message& message);

// Refuses bytes that are no such message.
void parse_input(std::string_view input, google::protobuf::Message& message);

// Those with the ending, in a folder of the project and below it.
Inputs project_files(std::string_view folder, std::string_view ending);

}  // namespace sandtable::fuzz
