sandtable_library(store USES common store_messages Threads::Threads HIDES SQLiteCpp SQLite::SQLite3 spdlog::spdlog)
target_include_directories(store PUBLIC ${PROJECT_SOURCE_DIR}/server)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
sandtable_embed(store migrations ${migrations})
