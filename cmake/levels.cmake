# Embeds each game's levels/*.txt as `kLevels` in the generated header games/GAME/levels.h.

function(cellcade_embed_levels)
  file(GLOB folders ${PROJECT_SOURCE_DIR}/src/games/*/levels)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH game)
    cmake_path(GET game FILENAME game)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.txt)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(texts "")
    foreach(file IN LISTS files)
      file(READ ${file} text)
      string(APPEND texts "R\"level(${text})level\",\n")
    endforeach()
    file(CONFIGURE OUTPUT ${GENERATED}/games/${game}/levels.h @ONLY CONTENT [[
#pragma once
#include <array>
#include <string_view>
namespace cellcade::@game@ {
inline constexpr auto kLevels = std::to_array<std::string_view>({
@texts@});
}
]])
  endforeach()
endfunction()
