#include "rules/snap_shot/hits.hpp"

#include <fmt/format.h>

#include <map>

#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/common_deck.hpp"

namespace sandtable::snap_shot {
namespace {

// How many rolls of the kill die kill outright.
int killing_rolls(const Numbers& numbers, Volley volley) {
  return numbers.kill.is_tested ? std::min(volley.rounds, numbers.kill.die) : 0;
}

int wound(const Numbers& numbers, Volley volley, int dice, int combat_efficiency) {
  return std::min(combat_efficiency, nomograph_value(numbers, volley, dice) + volley_bonus(numbers, volley.rounds));
}

// Wounds that are shown as one outcome.
struct WoundBand {
  int least = 0;
  int most = 0;
  int rolls = 0;
};

// By severity: each third of a man's whole CE, and 4 for those that kill. A higher roll never wounds less.
std::map<int, WoundBand> wound_bands(const Numbers& numbers, Volley volley, int combat_efficiency) {
  std::map<int, WoundBand> bands;
  for (int dice = 1; dice <= 100; ++dice) {
    const int loss = wound(numbers, volley, dice, combat_efficiency);
    const int severity = loss == combat_efficiency ? 4 : 1 + 3 * loss / numbers.man.combat_efficiency;

    WoundBand& band = bands.try_emplace(severity, WoundBand{.least = loss}).first->second;
    band.most = loss;
    ++band.rolls;
  }
  return bands;
}

std::string label_of(const WoundBand& band, int combat_efficiency) {
  if (band.least == combat_efficiency) {
    return "Kill";
  }
  return band.least == band.most ? fmt::format("{} CE", band.least) : fmt::format("{}–{} CE", band.least, band.most);
}

void lose(Play& play, PieceId man, int loss) {
  Sheet& sheet = play.sheet(man);
  sheet.set_combat_efficiency(sheet.combat_efficiency() - loss);
  if (sheet.combat_efficiency() == 0) {
    play.man(man).set_gone(true);
    skirmish::remove_cards(*play.game.mutable_deck(), man);
  }
}

void test_for_kill(Play& play, const Figure& man, Volley volley) {
  const int die = play.numbers.kill.die;
  const int roll = play.dice.roll(die, "for the kill test");
  const bool killed = roll <= killing_rolls(play.numbers, volley);
  if (killed) {
    lose(play, man.id(), play.sheet(man.id()).combat_efficiency());
  }

  play.journal
      .tell(killed ? "kill" : "steady",
            fmt::format("{} {}", man.name(), killed ? "is killed outright" : "is not killed outright"))
      .side(man.side())
      .target(man.id())
      .roll(roll, die)
      .detail(fmt::format("Kills {} in {}, rolled {}", killing_rolls(play.numbers, volley), die, roll));
}

void read_wound(Play& play, const Figure& man, Volley volley) {
  const int before = play.sheet(man.id()).combat_efficiency();
  const int dice = play.dice.percent("on the nomograph");
  const int loss = wound(play.numbers, volley, dice, before);
  lose(play, man.id(), loss);

  rules::Sum sum("Nomograph", nomograph_value(play.numbers, volley, dice));
  sum.add(counted(volley.rounds, "round"), volley_bonus(play.numbers, volley.rounds));

  play.journal
      .tell(man.gone() ? "kill" : "injury",
            man.gone() ? fmt::format("{} is killed", man.name()) : fmt::format("{} loses {} CE", man.name(), loss))
      .side(man.side())
      .target(man.id())
      .terms(sum.terms())
      .roll(dice)
      .diagram(nomograph_diagram(play.numbers, volley, before, dice))
      .detail(fmt::format("Nomograph roll {}: CE {} to {}", dice, before, before - loss));
}

}  // namespace

void add_shot_outcomes(wire::Preview& preview, const Numbers& numbers, Volley volley, int combat_efficiency) {
  const int hits = preview.chance();
  const int die = numbers.kill.die;
  const int kills = killing_rolls(numbers, volley);

  preview.set_out_of(100 * die * 100);
  rules::add_outcome(preview, "Miss", (100 - hits) * die * 100, 0);
  for (const auto& [severity, band] : wound_bands(numbers, volley, combat_efficiency)) {
    rules::add_outcome(preview, label_of(band, combat_efficiency), hits * (die - kills) * band.rolls, severity);
  }
  rules::add_outcome(preview, "Kill", hits * kills * 100, 4);

  const int bonus = volley_bonus(numbers, volley.rounds);
  const std::string wounding =
      bonus > 0 ? fmt::format("the nomograph's reading + {}", bonus) : "the nomograph's reading";
  preview.add_notes(
      kills > 0 ? fmt::format("{} of hits kill outright. The rest cost {}.", rules::percent_text(kills, die), wounding)
                : fmt::format("A hit costs {}.", wounding));
}

double average_loss(const Numbers& numbers, Volley volley, int combat_efficiency) {
  int loss_in_100_wounds = 0;
  for (int dice = 1; dice <= 100; ++dice) {
    loss_in_100_wounds += wound(numbers, volley, dice, combat_efficiency);
  }

  const double outright = static_cast<double>(killing_rolls(numbers, volley)) / numbers.kill.die;
  return outright * combat_efficiency + (1 - outright) * loss_in_100_wounds / 100;
}

void take_hit(Play& play, PieceId target, Volley volley) {
  const Figure& man = play.man(target);
  if (play.numbers.kill.is_tested) {
    test_for_kill(play, man, volley);
  }
  if (!man.gone()) {
    read_wound(play, man, volley);
  }
}

}  // namespace sandtable::snap_shot
