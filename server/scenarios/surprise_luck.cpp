#include "scenarios/surprise_luck.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sandtable::scenarios::surprises {
namespace {

Seed key_for(std::string_view system) {
  Seed key{};
  std::copy_n(system.begin(), std::min(system.size(), key.size()), key.begin());
  return key;
}

}  // namespace

Luck::Luck(std::string_view system, std::uint32_t seed) : dice_(key_for(system), seed) {}

int Luck::between(int least, int most) {
  return least + static_cast<int>(dice_.roll(most - least + 1)) - 1;
}

std::string village_name(Luck& luck) {
  const std::string start = luck.pick(Names{"Ash", "Bram", "Cold", "Dun", "Elm", "Fern", "Hazel", "Kings", "Lang",
                                            "Mar", "Nether", "Oak", "Ravens", "Stan", "Thorn", "Wey", "Wych", "Yar"});
  return start + luck.pick(Names{"bury", "by", "combe", "cote", "dale", "field", "ham", "ley", "stead", "wick"});
}

std::string desert_name(Luck& luck) {
  const std::string kind = luck.pick(Names{"Ain", "Bir", "Deir", "Qasr", "Sidi", "Tel"});
  return fmt::format("{} {}", kind,
                     luck.pick(Names{"Amara", "Dahab", "Farid", "Halim", "Karim", "Mansur", "Nura", "Tamar", "Zahra"}));
}

Names namesakes() {
  return {"Abbot's",  "Adder",   "Alder",   "Amber",    "Anchor",   "Badger", "Beacon",   "Bishop's", "Black",
          "Bracken",  "Bramble", "Buzzard", "Copper",   "Crow",     "Curlew", "Drover's", "Eagle",    "Falcon",
          "Fern",     "Flint",   "Fox",     "Gannet",   "Gorse",    "Hare",   "Hazel",    "Heron",    "Holly",
          "Hunter's", "Juniper", "Kestrel", "King's",   "Lantern",  "Lark",   "Long",     "Magpie",   "Miller's",
          "Monk's",   "Otter",   "Owl",     "Pedlar's", "Pilgrim",  "Plover", "Queen's",  "Raven",    "Rowan",
          "Silver",   "Stag",    "Swallow", "Thistle",  "Tinker's", "White",  "Willow",   "Windy",    "Wren"};
}

Names surnames(std::uint32_t side) {
  if (side == 0) {
    return {"Archer", "Baines", "Cobb",  "Dawes", "Ellis", "Finch", "Gale",  "Hart", "Irwin", "Jessop",
            "Keane",  "Lowe",   "Marsh", "Nash",  "Oakes", "Pryce", "Quill", "Rudd", "Shaw",  "Tate"};
  }
  return {"Adler", "Brandt", "Czerny", "Dorn",  "Eckert", "Falk", "Gruber", "Hahn", "Jung", "Kranz",
          "Lutz",  "Moser",  "Novak",  "Orlov", "Pohl",   "Roth", "Stein",  "Thal", "Voss", "Weiss"};
}

Names call_signs(std::uint32_t side) {
  if (side == 0) {
    return {"Anvil", "Buckler", "Claymore", "Dart", "Gauntlet", "Halberd", "Lance", "Longbow", "Mace", "Sabre"};
  }
  return {"Bison", "Cobra", "Jackal", "Leopard", "Lion", "Lynx", "Mammoth", "Scorpion", "Viper", "Wolf"};
}

Names regiments(std::uint32_t side) {
  if (side == 0) {
    return {"Borderers",   "Dragoons", "Foresters", "Fusiliers", "Guards",
            "Highlanders", "Lancers",  "Pioneers",  "Rangers"};
  }
  return {"Carabiniers", "Chasseurs",  "Cuirassiers", "Grenadiers", "Hussars",
          "Jaegers",     "Musketeers", "Sappers",     "Uhlans"};
}

}  // namespace sandtable::scenarios::surprises
