#pragma once

#include <random>

#include "fuzz/targets/parser.hpp"

namespace sandtable::fuzz {

using Random = std::mt19937_64;

// Each makes one small change.
void mutate_bytes(std::string& bytes, Random& random);
void mutate_message(google::protobuf::Message& message, Random& random);

// A few changes, to the fields if the parser takes a message.
std::string mutated(const Parser& parser, std::string input, Random& random);

}  // namespace sandtable::fuzz
