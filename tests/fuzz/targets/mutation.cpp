#include "fuzz/targets/mutation.hpp"

#include <cmath>
#include <limits>

#include "common/text.hpp"

namespace sandtable::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;

constexpr std::int64_t awkward_numbers[] = {0,
                                            1,
                                            2,
                                            3,
                                            -1,
                                            9,
                                            100,
                                            255,
                                            360,
                                            1'000,
                                            60'000,
                                            -60'000,
                                            65'536,
                                            1'000'000,
                                            1 << 30,
                                            0x7FFFFFFF,
                                            -0x7FFFFFFF - 1,
                                            0xFFFFFFFF};

constexpr std::string_view awkward_words[] = {"",        " ",           "\n",         "\"",       "'",
                                              ",",       ";",           "[",          "]",        "{",
                                              "}",       "=",           ".",          "\\",       "-",
                                              "0",       "-1",          "0.001",      "1e99",     "nan",
                                              "true",    "99999999999", "2147483647", "\xC3\xA9", "\xE2\x80\xAE",
                                              "\xFF",    "$game",       "$club",      "$link",    "$id",
                                              "$member", "$secret"};

std::size_t below(std::size_t count, Random& random) {
  return random() % count;
}

template <typename List>
const auto& any_of_these(const List& list, Random& random) {
  return list[below(std::size(list), random)];
}

// Wrapped round, since it is cut to the field's size anyway.
std::uint64_t changed_number(std::uint64_t number, Random& random) {
  switch (below(4, random)) {
    case 0:
      return number + below(5, random) - 2;
    case 1:
      return number + below(2'001, random) - 1'000;
    case 2:
      return below(40, random);
    default:
      return any_of_these(awkward_numbers, random);
  }
}

std::string changed_string(std::string text, const FieldDescriptor& field, Random& random) {
  if (below(4, random) == 0) {
    text = any_of_these(awkward_words, random);
  } else {
    mutate_bytes(text, random);
  }
  return field.type() == FieldDescriptor::TYPE_BYTES || decode_utf8(text) ? text : printable(text);
}

double changed_fraction(Random& random) {
  constexpr double fractions[] = {0, 0.5, -1, 1e30, NAN, std::numeric_limits<double>::infinity()};
  return any_of_these(fractions, random);
}

void change_single(Message& message, const FieldDescriptor* field, Random& random) {
  const Reflection& fields = *message.GetReflection();
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return fields.SetInt32(&message, field, changed_number(fields.GetInt32(message, field), random));
    case FieldDescriptor::CPPTYPE_UINT32:
      return fields.SetUInt32(&message, field, changed_number(fields.GetUInt32(message, field), random));
    case FieldDescriptor::CPPTYPE_INT64:
      return fields.SetInt64(&message, field, changed_number(fields.GetInt64(message, field), random));
    case FieldDescriptor::CPPTYPE_UINT64:
      return fields.SetUInt64(&message, field, changed_number(fields.GetUInt64(message, field), random));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return fields.SetDouble(&message, field, changed_fraction(random));
    case FieldDescriptor::CPPTYPE_FLOAT:
      return fields.SetFloat(&message, field, changed_fraction(random));
    case FieldDescriptor::CPPTYPE_BOOL:
      return fields.SetBool(&message, field, !fields.GetBool(message, field));
    case FieldDescriptor::CPPTYPE_ENUM:
      return fields.SetEnumValue(&message, field, below(field->enum_type()->value_count() + 2, random) - 1);
    case FieldDescriptor::CPPTYPE_STRING:
      return fields.SetString(&message, field, changed_string(fields.GetString(message, field), *field, random));
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return mutate_message(*fields.MutableMessage(&message, field), random);
  }
}

void add_to_list(Message& message, const FieldDescriptor* field, int size, Random& random) {
  const Reflection& fields = *message.GetReflection();
  if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
    Message& added = *fields.AddMessage(&message, field);
    if (size > 0 && below(4, random) > 0) {
      added.CopyFrom(fields.GetRepeatedMessage(message, field, below(size, random)));
    }
    mutate_message(added, random);
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
    const std::string model = size > 0 ? fields.GetRepeatedString(message, field, below(size, random)) : "";
    fields.AddString(&message, field, changed_string(model, *field, random));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_UINT32) {
    fields.AddUInt32(&message, field, changed_number(0, random));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) {
    fields.AddInt32(&message, field, changed_number(0, random));
  } else if (field->cpp_type() == FieldDescriptor::CPPTYPE_ENUM) {
    fields.AddEnumValue(&message, field, changed_number(0, random));
  }
}

void change_list(Message& message, const FieldDescriptor* field, Random& random) {
  const Reflection& fields = *message.GetReflection();
  const int size = fields.FieldSize(message, field);
  const std::size_t choice = size == 0 ? 0 : below(field->message_type() != nullptr ? 8 : 3, random);

  if (choice == 0) {
    add_to_list(message, field, size, random);
  } else if (choice <= 2) {
    fields.SwapElements(&message, field, below(size, random), size - 1);
    if (choice == 2) {
      fields.RemoveLast(&message, field);
    }
  } else {
    mutate_message(*fields.MutableRepeatedMessage(&message, field, below(size, random)), random);
  }
}

}  // namespace

void mutate_bytes(std::string& bytes, Random& random) {
  const std::size_t at = below(bytes.size() + 1, random);
  const std::size_t length = below(std::size_t{2} << below(8, random), random);
  const std::size_t digits = std::min(bytes.find_first_of("0123456789", at), bytes.size());

  switch (below(6, random)) {
    case 0:
      bytes.erase(at, length);
      break;
    case 1:
      bytes.insert(at, bytes.substr(below(bytes.size() + 1, random), length));
      break;
    case 2:
      bytes.insert(at, any_of_these(awkward_words, random));
      break;
    case 3:
      bytes.replace(digits, bytes.find_first_not_of("0123456789", digits) - digits,
                    std::to_string(any_of_these(awkward_numbers, random)));
      break;
    case 4:
      bytes.replace(at, 1, 1, static_cast<char>(below(16, random)));
      break;
    default:
      bytes.replace(at, 1, 1, static_cast<char>(random()));
  }
}

void mutate_message(Message& message, Random& random) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  if (type.field_count() == 0) {
    return;
  }

  // Mostly what is there already, since that is what has got somewhere. A list counts for more than one field.
  std::vector<const FieldDescriptor*> present;
  message.GetReflection()->ListFields(message, &present);
  for (const FieldDescriptor* field : std::vector(present)) {
    present.insert(present.end(), field->is_repeated() ? 3 : 0, field);
  }
  const FieldDescriptor* field = present.empty() || below(4, random) == 0
                                     ? type.field(below(type.field_count(), random))
                                     : any_of_these(present, random);

  if (below(20, random) == 0) {
    message.GetReflection()->ClearField(&message, field);
  } else if (field->is_repeated()) {
    change_list(message, field, random);
  } else {
    change_single(message, field, random);
  }
}

std::string mutated(const Parser& parser, std::string input, Random& random) {
  const std::unique_ptr<Message> message(parser.prototype != nullptr ? parser.prototype->New() : nullptr);
  const bool has_fields = message && message->ParseFromString(input);

  for (std::size_t changes = 1 + below(4, random); changes > 0; --changes) {
    if (has_fields) {
      mutate_message(*message, random);
    } else {
      mutate_bytes(input, random);
    }
  }
  return has_fields ? message->SerializeAsString() : input;
}

}  // namespace sandtable::fuzz
