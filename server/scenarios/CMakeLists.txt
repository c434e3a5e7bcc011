sandtable_library(scenarios USES rules_systems rules_skirmish HIDES tomlplusplus::tomlplusplus Boost::headers PkgConfig::sodium)

# In the order that the home page lists them.
set(shipped khril invasion the-hill patrol crossroads tank-country)
list(TRANSFORM shipped REPLACE ".+" "${PROJECT_SOURCE_DIR}/scenarios/\\0.toml")
sandtable_embed(scenarios scenario_files ${shipped} ${PROJECT_SOURCE_DIR}/scenarios/long-front.toml)

file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/tables/*.toml)
sandtable_embed(scenarios table_files ${shipped} ${tables})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/rules/*.md)
sandtable_embed(scenarios manual_pages ${pages})
