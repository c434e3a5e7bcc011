#pragma once

#include <gmock/gmock.h>

#include "rules/support/test_game.hpp"
#include "state/campaign.pb.h"

namespace sandtable::tests {

// A campaign on this map, with each region's points and rules. Blue's base is West and Red's is East.
//
//   North-west (1, burst-fire)   North (3, island)   North-east (1, snap-shot)
//   West (2, fire-teams)         South (1, armour)   East (2, fire-teams)
//
// South is next to all the rest. Blue has Guards and Lancers in West, and Rangers and Pioneers in North-west. Red has
// Hussars and Uhlans in East, and Sappers and Jaegers in North-east.
class CampaignGame : public TestGame {
 public:
  explicit CampaignGame(const Rules& house_rules = {}, bool umpired = false);

  // To arrange a position. A force's side comes to own the region that it is put in.
  CampaignGame& put(const std::string& force, const std::string& region);
  CampaignGame& weaken(const std::string& force, int strength);

  // Marches each force to its region, and sends both sides' orders.
  CampaignGame& turn(const std::vector<std::pair<std::string, std::string>>& marches = {});

  // Both give battle, in the same way.
  CampaignGame& fight(const std::string& blues, const std::string& reds);

  // Ends the first battle that is awaited, by the battle's own sides.
  CampaignGame& ends(std::optional<rules::Side> winner, int first_lost, int second_lost,
                     const std::vector<rules::Fate>& fates = {});

  state::Campaign::Force& force(const std::string& name);
  int strength(const std::string& name) { return force(name).books().strength(); }
  std::vector<std::string> roll(const std::string& name);

  // "in South", "unseen" or "disbanded".
  std::string where(const std::string& name, rules::Audience audience = rules::Audience::all_seeing) const;
};

inline constexpr rules::Side blue = 0;
inline constexpr rules::Side red = 1;
inline constexpr rules::Audience blues_eyes = rules::Audience::first_side;
inline constexpr rules::Audience reds_eyes = rules::Audience::second_side;

std::string cramped_campaign_text();

}  // namespace sandtable::tests
