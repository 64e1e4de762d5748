# Cuts the typeface down to the characters in use and embeds it as app/fonts.h.

find_program(NODE node REQUIRED)
add_custom_command(OUTPUT ${GENERATED}/app/fonts.h
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/lib/fonts.js ${GENERATED}/app/fonts.h
  DEPENDS ${PROJECT_SOURCE_DIR}/scripts/lib/fonts.js
  COMMENT "Subsetting fonts")
add_custom_target(cellcade_fonts DEPENDS ${GENERATED}/app/fonts.h)
