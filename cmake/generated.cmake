# What the app is built from besides its C++: the bridge's messages, the typeface and the languages.

find_program(NODE node REQUIRED)
set(tools ${PROJECT_SOURCE_DIR}/scripts/lib)

set(schema ${PROJECT_SOURCE_DIR}/web/bridge/leaderboards.d.ts ${PROJECT_SOURCE_DIR}/web/bridge/messages.d.ts)
add_custom_command(OUTPUT ${GENERATED}/app/host/messages.h
  COMMAND ${NODE} ${tools}/messages.js ${GENERATED}/app/host/messages.h ${schema}
  DEPENDS ${tools}/messages.js ${schema}
  COMMENT "Generating the bridge's messages")

# A build carries the translations of its own games only.
get_target_property(translated cellcade_games CELLCADE_FOLDERS)
list(PREPEND translated ${PROJECT_SOURCE_DIR}/src)
list(TRANSFORM translated APPEND /po/*.po OUTPUT_VARIABLE patterns)
file(GLOB catalogs CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT ${GENERATED}/languages.stamp BYPRODUCTS ${GENERATED}/app/typeface.h
  COMMAND ${NODE} ${tools}/languages.js ${GENERATED} ${catalogs}
  COMMAND ${CMAKE_COMMAND} -E touch ${GENERATED}/languages.stamp
  DEPENDS ${tools}/languages.js ${tools}/fonts.js ${catalogs}
  COMMENT "Packing fonts and languages")

add_custom_target(cellcade_generated
  DEPENDS ${GENERATED}/app/host/messages.h ${GENERATED}/languages.stamp)
