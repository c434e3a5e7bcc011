#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a Universal VTT file says, in its own squares.
namespace sandtable::scenarios {

struct VttPoint {
  double x = 0;
  double y = 0;

  friend bool operator==(VttPoint, VttPoint) = default;
};

using VttLine = std::vector<VttPoint>;

struct VttPortal {
  // Fewer than two points if the file does not say where it is.
  VttLine bounds;
  bool is_closed = true;
};

// Points are from the picture's top left corner.
struct VttFile {
  std::optional<VttPoint> size;
  std::optional<double> pixels_a_square;
  std::vector<VttLine> walls;
  std::vector<VttLine> objects;
  std::vector<VttPortal> portals;
  bool has_lights = false;

  // The bytes of `image`, which are not set if it is not base64.
  std::optional<std::string> picture;
};

// Refuses with the cause.
VttFile parse_vtt_file(std::string_view bytes);

}  // namespace sandtable::scenarios
