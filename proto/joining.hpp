// Lets a unity build join the files that protoc writes, which all give two private tables the same names.
#pragma once

// First, because it has a member named `schemas`.
#include <google/protobuf/generated_message_reflection.h>

#define SANDTABLE_PASTE(name, file) name##file
#define SANDTABLE_IN_FILE(name, file) SANDTABLE_PASTE(name, file)

#define schemas SANDTABLE_IN_FILE(schemas_, GENERATED_FILE)
#define file_default_instances SANDTABLE_IN_FILE(file_default_instances_, GENERATED_FILE)
