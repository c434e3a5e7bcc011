#pragma once

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message_lite.h>

#include <array>
#include <stdexcept>
#include <string>

// An update is put together from pieces that are serialised already. Protobuf reads fields in any order.
namespace sandtable::host {

// The bytes of a message of that size must follow.
inline void begin_field(std::string& bytes, std::uint32_t number, std::size_t size) {
  using Coder = google::protobuf::io::CodedOutputStream;
  constexpr std::uint32_t has_length = 2;

  std::array<std::uint8_t, 16> head;
  std::uint8_t* end = Coder::WriteTagToArray((number << 3) | has_length, head.data());
  end = Coder::WriteVarint64ToArray(size, end);
  bytes.append(reinterpret_cast<const char*>(head.data()), end - head.data());
}

inline void append_field(std::string& bytes, std::uint32_t number, std::string_view serialised) {
  begin_field(bytes, number, serialised.size());
  bytes += serialised;
}

inline void append_field(std::string& bytes, std::uint32_t number, const google::protobuf::MessageLite& message) {
  const std::size_t size = message.ByteSizeLong();
  begin_field(bytes, number, size);
  bytes.resize(bytes.size() + size);
  message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(bytes.data() + (bytes.size() - size)));
}

template <typename Message>
Message unpacked(std::string_view bytes) {
  Message message;
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    throw std::logic_error("a packed " + message.GetTypeName() + " cannot be read");
  }
  return message;
}

}  // namespace sandtable::host
