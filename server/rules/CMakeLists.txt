sandtable_library(rules_core FOLDER core USES common state_messages)
target_include_directories(rules_core PUBLIC ${PROJECT_SOURCE_DIR}/server)

# Every game and most tests spend their time in the geometry, so it is optimised in every build.
# The precompiled headers would not match that.
sandtable_library(rules_terrain FOLDER terrain USES rules_core)
target_compile_options(rules_terrain PRIVATE -O2)
set_target_properties(rules_terrain PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

sandtable_library(rules_skirmish FOLDER skirmish USES rules_terrain)

# No rule system uses another.
sandtable_library(rules_fire_teams FOLDER fire_teams USES rules_skirmish)
sandtable_library(rules_burst_fire FOLDER burst_fire USES rules_skirmish)
sandtable_library(rules_snap_shot FOLDER snap_shot USES rules_skirmish)
sandtable_library(rules_armour FOLDER armour USES rules_skirmish)
sandtable_library(rules_island FOLDER island USES rules_core)
sandtable_library(rules_campaign FOLDER campaign USES rules_core)

sandtable_library(rules_systems USES rules_core
  HIDES rules_fire_teams rules_burst_fire rules_snap_shot rules_armour rules_island rules_campaign)
