# Embeds the typeface as app/fonts.h, and packs each language's strings with its fonts.

find_program(NODE node REQUIRED)
file(GLOB strings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/languages/*.txt)
set(packer ${PROJECT_SOURCE_DIR}/scripts/lib/languages.js)
add_custom_command(OUTPUT ${GENERATED}/languages.stamp BYPRODUCTS ${GENERATED}/app/fonts.h
  COMMAND ${NODE} ${packer} ${GENERATED}
  COMMAND ${CMAKE_COMMAND} -E touch ${GENERATED}/languages.stamp
  DEPENDS ${packer} ${PROJECT_SOURCE_DIR}/scripts/lib/fonts.js ${strings}
  COMMENT "Packing fonts and languages")
add_custom_target(cellcade_fonts DEPENDS ${GENERATED}/languages.stamp)
