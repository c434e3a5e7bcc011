#pragma once

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/skirmish/battle.hpp"
#include "rules/skirmish/editing.hpp"
#include "rules/skirmish/orders.hpp"

// For systems that count rounds. A sheet has `weapon`, `rounds` and `spare_clips`, and each weapon's numbers a `clip`.
namespace sandtable::skirmish {

template <typename Game, typename Numbers>
int full_clip(const Battle<Game, Numbers>& battle, PieceId man) {
  return battle.numbers.of(battle.sheet(man).weapon()).clip;
}

template <typename Game, typename Numbers>
bool can_reload(const Battle<Game, Numbers>& battle, PieceId man) {
  return battle.sheet(man).spare_clips() > 0 && battle.sheet(man).rounds() < full_clip(battle, man);
}

// Refuses if he cannot.
template <typename Game, typename Numbers>
wire::Preview reload_preview(const Battle<Game, Numbers>& battle, const Figure& man, const std::string& cost) {
  const auto& sheet = battle.sheet(man.id());
  require(sheet.spare_clips() > 0, "{} has no clip left.", man.name());
  require(can_reload(battle, man.id()), "{}'s clip is full.", man.name());

  wire::Preview preview = plain_preview(fmt::format("{} loads a new clip", man.name()), cost, "Reload");
  if (sheet.rounds() > 0) {
    preview.add_warnings(fmt::format("He throws away the {} in the old one.", counted(sheet.rounds(), "round")));
    preview.set_confirm(true);
  }
  return preview;
}

template <typename Game, typename Numbers>
void reload(Play<Game, Numbers>& play, PieceId id) {
  const Figure& man = play.man(id);
  auto& sheet = play.sheet(id);

  rules::Telling telling =
      tell_witnesses(play.field(), man, play.journal, "note", fmt::format("{} loads a new clip", man.name()));
  telling.actor(id);
  if (sheet.rounds() > 0) {
    telling.detail(fmt::format("{} lost with the old one", counted(sheet.rounds(), "round")));
  }

  sheet.set_rounds(full_clip(play.battle(), id));
  sheet.set_spare_clips(sheet.spare_clips() - 1);
}

// "Rifle 8/10 +1 clip".
template <typename Game, typename Numbers>
wire::Stat clip_stat(const Battle<Game, Numbers>& battle, PieceId man, std::string_view weapon) {
  const auto& sheet = battle.sheet(man);
  const int clip = full_clip(battle, man);

  wire::Stat stat =
      rules::make_stat("text", std::string(weapon), sheet.rounds(), clip, fmt::format("{}/{}", sheet.rounds(), clip));
  if (sheet.spare_clips() > 0) {
    stat.set_note("+" + counted(sheet.spare_clips(), "clip"));
  }
  return stat;
}

// For the umpire's editor. Another weapon comes with a full clip.
template <typename Numbers, typename Sheet>
void read_clip_fields(rules::PieceFields& fields, const Numbers& numbers, std::span<const WeaponName> weapons,
                      Sheet& sheet) {
  constexpr int most_spare_clips = 9;
  using Weapon = decltype(sheet.weapon());

  const auto weapon = Weapon(read_weapon_field(fields, weapons, sheet.weapon()));
  const int clip = numbers.of(weapon).clip;
  sheet.set_rounds(
      fields.number("rounds", "Rounds loaded", weapon == sheet.weapon() ? sheet.rounds() : clip, {0, clip}));
  sheet.set_weapon(weapon);
  sheet.set_spare_clips(fields.number("spare-clips", "Spare clips", sheet.spare_clips(), {0, most_spare_clips}));
}

}  // namespace sandtable::skirmish
