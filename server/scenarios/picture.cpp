#include "scenarios/picture.hpp"

#include <algorithm>
#include <array>

#include "common/digest.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"

namespace sandtable::scenarios {
namespace {

using namespace std::string_view_literals;

struct PixelSize {
  std::uint32_t wide = 0;
  std::uint32_t high = 0;
};

void require_whole_picture(bool is_whole) {
  require(is_whole, "The picture is cut short. Copy or save it again, and upload the whole file.");
}

void require_sound_picture(bool is_sound) {
  require(is_sound, "The picture is damaged. Open it in a picture program, and save it again as PNG or JPEG.");
}

// Reading past its end refuses the picture.
struct PictureBytes {
  std::string_view bytes;
  bool is_big_endian = true;

  bool holds(std::size_t at, std::size_t count) const { return at <= bytes.size() && count <= bytes.size() - at; }

  std::string_view part(std::size_t at, std::size_t count) const {
    require_whole_picture(holds(at, count));
    return bytes.substr(at, count);
  }

  std::uint32_t number(std::size_t at, std::size_t count) const {
    const std::string_view digits = part(at, count);
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < count; ++index) {
      value = (value << 8) | static_cast<unsigned char>(digits[is_big_endian ? index : count - 1 - index]);
    }
    return value;
  }
};

bool has_mark_at(std::string_view bytes, std::size_t at, std::string_view mark) {
  return at <= bytes.size() && bytes.substr(at).starts_with(mark);
}

// After the signature, each chunk is a length, a type, its data and a checksum.
PixelSize size_of_png(const PictureBytes& file) {
  require_sound_picture(file.part(12, 4) == "IHDR");

  bool has_pixels = false;
  for (std::size_t at = 8;;) {
    const std::string_view chunk = file.part(at, std::size_t{file.number(at, 4)} + 12);
    has_pixels = has_pixels || has_mark_at(chunk, 4, "IDAT");
    if (has_mark_at(chunk, 4, "IEND")) {
      require_sound_picture(has_pixels);
      return {file.number(16, 4), file.number(20, 4)};
    }
    at += chunk.size();
  }
}

// Whether the camera was held on its side. A browser passes over faults in this data, and so do we.
bool is_turned_by_exif(std::string_view tiff) {
  constexpr std::uint32_t orientation_tag = 0x0112;
  constexpr std::size_t entry_bytes = 12;

  const PictureBytes data{tiff, tiff.starts_with("MM")};
  if (!data.holds(4, 4) || !data.holds(data.number(4, 4), 2)) {
    return false;
  }

  const std::size_t first = std::size_t{data.number(4, 4)} + 2;
  const std::size_t end = first + entry_bytes * data.number(first - 2, 2);
  for (std::size_t at = first; at < end && data.holds(at, entry_bytes); at += entry_bytes) {
    if (data.number(at, 2) == orientation_tag) {
      const std::uint32_t orientation = data.number(at + 8, 2);
      return orientation >= 5 && orientation <= 8;
    }
  }
  return false;
}

// Each segment before the pixels is 0xFF, a marker, and a length that counts itself.
PixelSize size_of_jpeg(const PictureBytes& file) {
  constexpr std::uint32_t baseline_frame = 0xC0;
  constexpr std::uint32_t progressive_frame = 0xC2;
  constexpr std::uint32_t start_of_scan = 0xDA;
  constexpr std::uint32_t exif_segment = 0xE1;
  constexpr std::string_view exif_mark = "Exif\0\0"sv;

  PixelSize size;
  bool is_turned = false;
  for (std::size_t at = 2;;) {
    at = file.bytes.find_first_not_of('\xFF', file.bytes.find('\xFF', at));
    const std::uint32_t marker = file.number(at, 1);
    const std::string_view segment = file.part(at + 1, file.number(at + 1, 2));
    require_sound_picture(segment.size() >= 2);

    if (marker >= baseline_frame && marker <= progressive_frame) {
      size = {file.number(at + 6, 2), file.number(at + 4, 2)};
    } else if (marker == exif_segment && has_mark_at(segment, 2, exif_mark)) {
      is_turned = is_turned || is_turned_by_exif(segment.substr(2 + exif_mark.size()));
    } else if (marker == start_of_scan) {
      // A phone may put a short film after the end.
      require_whole_picture(file.bytes.find("\xFF\xD9", at) != std::string_view::npos);
      return is_turned ? PixelSize{size.high, size.wide} : size;
    }
    at += 1 + segment.size();
  }
}

// The first chunk gives the size: it is lossy, lossless, or the header of an extended file.
PixelSize size_of_webp(const PictureBytes& file) {
  constexpr std::uint32_t fourteen_bits = 0x3FFF;
  require_whole_picture(file.holds(8, file.number(4, 4)) && file.holds(20, file.number(16, 4)));

  const std::string_view kind = file.part(12, 4);
  if (kind == "VP8 ") {
    require_sound_picture(file.part(23, 3) == "\x9D\x01\x2A");
    return {file.number(26, 2) & fourteen_bits, file.number(28, 2) & fourteen_bits};
  }
  if (kind == "VP8L") {
    require_sound_picture(file.number(20, 1) == 0x2F);
    return {(file.number(21, 4) & fourteen_bits) + 1, ((file.number(21, 4) >> 14) & fourteen_bits) + 1};
  }
  require_sound_picture(kind == "VP8X" && file.number(4, 4) > 22);
  return {file.number(24, 3) + 1, file.number(27, 3) + 1};
}

[[noreturn]] void refuse_other_than_picture(std::string_view bytes) {
  struct OtherFormat {
    std::size_t at;
    std::string_view mark;
    std::string_view advice;
  };
  constexpr std::string_view heic =
      "This is a HEIC photograph. Save or share it as JPEG. An iPhone or iPad takes JPEGs with Settings, Camera, "
      "Formats, Most Compatible.";
  constexpr std::string_view tiff = "This is a TIFF picture. Open it in a picture program, and save it as JPEG.";
  constexpr OtherFormat others[] = {
      {0, "GIF8", "This is a GIF. Open it in a picture program, and save it as PNG."},
      {0, "%PDF", "This is a PDF. Export the page as PNG or JPEG, or take a screenshot of it."},
      {0, "BM", "This is a BMP picture. Open it in a picture program, and save it as PNG."},
      {0, "II*\0"sv, tiff},
      {0, "MM\0*"sv, tiff},
      {4, "ftypavi", "This is an AVIF picture. Open it in a picture program, and save it as JPEG."},
      {4, "ftyphe", heic},
      {4, "ftypmif1", heic},
  };

  for (const OtherFormat& other : others) {
    require(!has_mark_at(bytes, other.at, other.mark), "A picture must be PNG, JPEG or WebP. {}", other.advice);
  }
  require(bytes.substr(0, 1024).find("<svg") == std::string_view::npos,
          "A picture must be PNG, JPEG or WebP. This is an SVG drawing. Export it as PNG.");
  refuse("A picture must be PNG, JPEG or WebP, and this file is {}.", bytes.empty() ? "empty" : "none of them");
}

}  // namespace

wire::StoredPicture examine_picture(std::string_view bytes) {
  require(bytes.size() <= limits::picture_bytes, "A picture can have {} MB at most. Save it smaller, or as JPEG.",
          limits::picture_bytes / 1024 / 1024);

  wire::StoredPicture picture;
  PixelSize size;
  if (bytes.starts_with("\x89PNG\r\n\x1A\n")) {
    picture.set_media_type("image/png");
    size = size_of_png({bytes});
  } else if (bytes.starts_with("\xFF\xD8\xFF")) {
    picture.set_media_type("image/jpeg");
    size = size_of_jpeg({bytes});
  } else if (bytes.starts_with("RIFF") && has_mark_at(bytes, 8, "WEBP")) {
    picture.set_media_type("image/webp");
    size = size_of_webp({bytes, false});
  } else {
    refuse_other_than_picture(bytes);
  }

  require_sound_picture(size.wide > 0 && size.high > 0);
  require(std::max(size.wide, size.high) <= limits::picture_side_pixels,
          "The picture is {} by {} pixels, and can have {} a side at most. Save it smaller.", size.wide, size.high,
          limits::picture_side_pixels);
  picture.set_pixels_wide(size.wide);
  picture.set_pixels_high(size.high);

  picture.set_picture(hexadecimal_of(sha256_of(bytes)));
  return picture;
}

}  // namespace sandtable::scenarios
