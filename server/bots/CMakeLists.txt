sandtable_library(bot_core FOLDER core USES rules_core)
sandtable_library(bots_island FOLDER island USES bot_core rules_island)
sandtable_library(bots_campaign FOLDER campaign USES bot_core rules_campaign)

sandtable_library(bots_field FOLDER field USES bot_core rules_skirmish)
foreach(system fire_teams burst_fire snap_shot armour)
  sandtable_library(bots_${system} FOLDER ${system} USES bots_field rules_${system})
endforeach()

sandtable_library(bots_standing FOLDER standing USES bot_core HIDES bots_fire_teams)

sandtable_library(bots USES bot_core bots_standing
  HIDES bots_fire_teams bots_burst_fire bots_snap_shot bots_armour bots_island bots_campaign)
