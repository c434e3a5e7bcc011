#include <map>

#include "bots/standing/answers.hpp"
#include "rules/skirmish/field_rules.hpp"
#include "state/armour.pb.h"
#include "state/burst_fire.pb.h"
#include "state/fire_teams.pb.h"
#include "state/island.pb.h"
#include "state/snap_shot.pb.h"

// Each system's small decisions. Players' choices are stored by these names, so a name never changes.
namespace sandtable::bots::standing {
namespace {

constexpr Policy ask_me{"ask", "Ask me"};
constexpr Policy like_the_bot{"bot", "As the computer would", as_the_bot_would};

// Nobody whom he may order sees an enemy.
template <typename Game>
bool sees_no_enemy(const Prompt& prompt) {
  const skirmish::Battlefield& battlefield =
      dynamic_cast<const skirmish::FieldRules<Game>&>(prompt.rules).battlefield();
  const state::Field& field = prompt.known.as<Game>().field();

  const auto is_ordered = [&](const state::Figure& man) {
    return std::ranges::find(prompt.offers, man.id(), &wire::Offer::piece) != prompt.offers.end();
  };
  const auto sees_enemy = [&](const state::Figure& man) {
    return std::ranges::any_of(field.figures(), [&](const state::Figure& other) {
      return other.side() != prompt.side && !other.gone() && battlefield.sees(man, other);
    });
  };
  return std::ranges::none_of(field.figures(),
                              [&](const state::Figure& man) { return is_ordered(man) && sees_enemy(man); });
}

bool is_free_reaction(const Prompt& prompt) {
  return prompt.known.as<state::FireTeams>().has_reaction();
}

bool is_quiet_squad(const Prompt& prompt) {
  const auto& game = prompt.known.as<state::BurstFire>();
  return game.deck().in_play() != 0 && game.last_actor() == 0 && sees_no_enemy<state::BurstFire>(prompt);
}

bool is_fresh_card(const state::SnapShot& game) {
  return game.deck().in_play() != 0 && game.use() == state::SnapShot::USE_UNSPECIFIED;
}

bool is_empty_weapon(const Prompt& prompt) {
  return is_fresh_card(prompt.known.as<state::SnapShot>()) && prompt.offer("fire") == nullptr &&
         prompt.offer("reload") != nullptr;
}

bool is_quiet_man(const Prompt& prompt) {
  return is_fresh_card(prompt.known.as<state::SnapShot>()) && sees_no_enemy<state::SnapShot>(prompt);
}

template <state::Armour::Step step>
bool is_armour_step(const Prompt& prompt) {
  return prompt.known.as<state::Armour>().step() == step;
}

template <state::Island::WaitingCase step, bool on_own_card>
bool is_island_step(const Prompt& prompt) {
  const auto& game = prompt.known.as<state::Island>();
  return game.waiting_case() == step && (game.active() == prompt.side) == on_own_card;
}

bool is_retreat(const Prompt& prompt) {
  return prompt.offer("retreat") != nullptr;
}

bool is_battle_called(const Prompt& prompt) {
  return prompt.offer("fight") != nullptr;
}

std::vector<Policy> ways_to_fire() {
  return {
      ask_me, {"hold", "Hold fire", do_nothing}, {"best-shot", "Take the best shots", take_best_shot}, like_the_bot};
}

std::vector<Policy> ways_to_play_quiet_cards() {
  return {ask_me, {"hold", "Stay put", do_nothing}, like_the_bot};
}

std::vector<Decision> fire_teams_decisions() {
  const std::vector<Policy> ways{ask_me,
                                 {"hold", "Do not react", do_nothing},
                                 {"best-shot", "Take the best shots, and do not move", take_best_burst},
                                 like_the_bot};
  return {{"reaction", "The free reaction", is_free_reaction, ways, "bot"}};
}

std::vector<Decision> burst_fire_decisions() {
  return {{"quiet-card", "A squad that sees no enemy", is_quiet_squad, ways_to_play_quiet_cards(), "ask", true}};
}

std::vector<Decision> snap_shot_decisions() {
  const std::vector<Policy> ways{ask_me, {"reload", "Reload", reload_and_stay}, like_the_bot};
  return {
      {"empty-weapon", "A man whose weapon is empty", is_empty_weapon, ways, "bot", true},
      {"quiet-card", "A man who sees no enemy", is_quiet_man, ways_to_play_quiet_cards(), "ask", true},
  };
}

std::vector<Decision> armour_decisions() {
  using state::Armour;
  return {
      {"fire", "Fire after the enemy's move", is_armour_step<Armour::STEP_OTHER_SIDE_FIRES>, ways_to_fire(), "bot"},
      {"own-fire", "Fire after your own move", is_armour_step<Armour::STEP_MOVING_SIDE_FIRES>, ways_to_fire(), "ask"},
  };
}

std::vector<Decision> island_decisions() {
  using state::Island;
  const std::vector<Policy> cards{ask_me, {"strike-high", "Strike high, and parry low", strike_high}, like_the_bot};
  return {
      {"fire", "Fire on the enemy's card", is_island_step<Island::kFiring, false>, ways_to_fire(), "bot"},
      {"own-fire", "Fire on your own card", is_island_step<Island::kFiring, true>, ways_to_fire(), "ask"},
      {"rally", "Rallying", is_island_step<Island::kRallying, true>, {ask_me, like_the_bot}, "bot"},
      {"melee", "Melee cards when you are attacked", is_island_step<Island::kFighting, false>, cards, "bot"},
      {"own-melee", "Melee cards when you attack", is_island_step<Island::kFighting, true>, cards, "ask"},
      {"retreat", "Retreats", is_retreat, {ask_me, like_the_bot}, "bot"},
  };
}

std::vector<Decision> campaign_decisions() {
  const std::vector<Policy> ways{ask_me,
                                 {"online", "Give battle, online", give_battle_online},
                                 {"any", "Give battle, as the enemy likes", give_battle_any_way}};
  return {
      {"retreat", "Retreats after a lost battle", is_retreat, {ask_me, like_the_bot}, "bot"},
      {"battle", "Whether and how to fight a battle", is_battle_called, ways, "ask"},
  };
}

}  // namespace

std::span<const Decision> decisions_of(std::string_view system) {
  static const std::map<std::string_view, std::vector<Decision>> by_system{
      {"fire-teams", fire_teams_decisions()}, {"burst-fire", burst_fire_decisions()},
      {"snap-shot", snap_shot_decisions()},   {"armour", armour_decisions()},
      {"island", island_decisions()},         {"campaign", campaign_decisions()},
  };
  const auto found = by_system.find(system);
  return found == by_system.end() ? std::span<const Decision>() : found->second;
}

}  // namespace sandtable::bots::standing
