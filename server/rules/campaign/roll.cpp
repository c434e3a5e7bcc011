#include "rules/campaign/roll.hpp"

#include <fmt/format.h>

#include <array>

namespace sandtable::campaign {
namespace {

constexpr std::array surnames{
    "Abbot", "Baird", "Carr",   "Dunn",  "Ellis",  "Frost",  "Gale",   "Hart",   "Innes",  "Jarvis", "Keane", "Lowe",
    "Marsh", "Nash",  "Oakes",  "Price", "Quinn",  "Reed",   "Shaw",   "Tate",   "Upton",  "Vane",   "Webb",  "Yates",
    "Ames",  "Birch", "Clay",   "Drake", "Evans",  "Flynn",  "Grant",  "Hale",   "Irwin",  "Joyce",  "Kirk",  "Lamb",
    "Moss",  "Noble", "Orr",    "Penn",  "Rudd",   "Stone",  "Thorne", "Vale",   "Ward",   "York",   "Ash",   "Boyd",
    "Cobb",  "Doyle", "Eddy",   "Finch", "Gower",  "Holt",   "Adler",  "Brandt", "Czerny", "Dorn",   "Ebert", "Falk",
    "Graf",  "Horak", "Ivers",  "Jung",  "Kranz",  "Lutz",   "Moser",  "Novak",  "Orlov",  "Pohl",   "Roth",  "Stein",
    "Thal",  "Ulm",   "Voss",   "Weiss", "Zeller", "Arndt",  "Beck",   "Dietz",  "Engel",  "Fuchs",  "Geyer", "Haas",
    "Janda", "Kovac", "Lang",   "Marek", "Nagel",  "Otto",   "Petrov", "Ritter", "Sauer",  "Tesar",  "Unger", "Vogel",
    "Wirth", "Zorn",  "Albers", "Bauer", "Dahl",   "Eckert", "Franke", "Gruber", "Hahn",   "Kemp",   "Lenz",  "Mohr",
};

// A name follows from the force and the man's place among all who ever served in it, so that it tells the enemy
// nothing of another force. The first nine have plain surnames, and each later nine share an initial.
std::string name_of_man(PieceId force, int place) {
  constexpr int in_a_draft = 9;
  constexpr int letters = 26;
  constexpr std::size_t drafts_apart = 5;

  const int draft = place / in_a_draft;
  const std::size_t first = (force - 1 + drafts_apart * draft) * in_a_draft;
  const char* surname = surnames.at((first + place % in_a_draft) % surnames.size());
  return draft == 0 ? surname : fmt::format("{}. {}", static_cast<char>('A' + (draft - 1) % letters), surname);
}

}  // namespace

int scaled_to_strength(const Numbers& numbers, int full, int strength) {
  return std::max(1, (full * strength + numbers.force.strength / 2) / numbers.force.strength);
}

std::vector<std::string> recruit(const Numbers& numbers, Force& force) {
  Game::Books& books = *force.mutable_books();
  std::vector<std::string> names;

  while (books.roll_size() < scaled_to_strength(numbers, numbers.size.men, books.strength())) {
    names.push_back(name_of_man(force.id(), books.roll_size() + books.fallen_size()));
    Game::Man& man = *books.add_roll();
    man.set_name(names.back());
    man.set_cards(numbers.cards.recruit);
  }
  return names;
}

std::vector<std::string> strike_off(Game::Books& books, const std::vector<std::uint32_t>& places,
                                    std::uint32_t battle) {
  google::protobuf::RepeatedPtrField<Game::Man> before;
  before.Swap(books.mutable_roll());
  std::vector<std::string> names;

  for (int place = 0; place < before.size(); ++place) {
    Game::Man& man = before.at(place);
    if (is_among(places, place)) {
      names.push_back(man.name());
      man.set_fell_in(battle);
      *books.add_fallen() = std::move(man);
    } else {
      *books.add_roll() = std::move(man);
    }
  }
  return names;
}

std::vector<std::uint32_t> draw_the_fallen(const Game::Books& books, int percent, rules::Dice& dice) {
  rules::Bag places;
  for (int place = 0; place < books.roll_size(); ++place) {
    places.Add(place);
  }

  std::vector<std::uint32_t> drawn((books.roll_size() * percent + 50) / 100);
  std::ranges::generate(drawn, [&] { return dice.draw(places); });
  return drawn;
}

void earn_a_card(const Numbers& numbers, Game::Man& man) {
  if (static_cast<int>(man.cards()) < numbers.cards.most) {
    man.set_cards(man.cards() + 1);
  }
}

}  // namespace sandtable::campaign
