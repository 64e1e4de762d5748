# Turns a list of games into a catalog. A game is a folder NAME with a header NAME.h that defines
# cellcade::NAME_entry(). It may also hold .cpp files, levels/*.txt and po/*.po.

# cellcade_offer_games(GAME...): makes these the default of the cache list CELLCADE_GAMES. A build
# folder that never chose its own list follows the default when that changes.
function(cellcade_offer_games)
  if("${CELLCADE_GAMES}" STREQUAL "${CELLCADE_DEFAULT_GAMES}")
    unset(CELLCADE_GAMES CACHE)
  endif()
  set(CELLCADE_GAMES "${ARGN}" CACHE STRING
    "The games to build: names of folders under src/games, or paths of folders elsewhere")
  set(CELLCADE_DEFAULT_GAMES "${ARGN}" CACHE INTERNAL "")
endfunction()

# Sets `result` to the absolute folder of a game. A relative path starts at the top of the project.
function(cellcade_find_game result game)
  set(home ${PROJECT_SOURCE_DIR}/src/games)
  get_filename_component(folder "${game}" ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  if(NOT game MATCHES "/" AND IS_DIRECTORY ${home}/${game})
    set(folder ${home}/${game})
  endif()
  cmake_path(GET folder FILENAME name)
  if(NOT IS_DIRECTORY ${folder})
    file(GLOB known RELATIVE ${home} ${home}/*)
    list(FILTER known EXCLUDE REGEX "\\.")
    list(JOIN known ", " known)
    message(FATAL_ERROR "CELLCADE_GAMES: \"${game}\" is not a game. "
      "Use one of ${known}, or the path of a game's folder.")
  elseif(NOT name MATCHES "^[a-z][a-z0-9_]*$")
    message(FATAL_ERROR "CELLCADE_GAMES: the folder of \"${game}\" needs a name of lower-case "
      "letters, digits and underscores, because the name is used in C++.")
  elseif(NOT EXISTS ${folder}/${name}.h)
    message(FATAL_ERROR "CELLCADE_GAMES: \"${game}\" is not a game, because it has no ${name}.h.")
  endif()
  set(${result} ${folder} PARENT_SCOPE)
endfunction()

# Embeds a game's levels/*.txt as `kLevels` in the generated header games/NAME/levels.h.
function(cellcade_embed_levels name folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/levels/*.txt)
  if(NOT files)
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(texts "")
  foreach(file IN LISTS files)
    file(READ ${file} text)
    string(APPEND texts "R\"level(${text})level\",\n")
  endforeach()
  file(CONFIGURE OUTPUT ${GENERATED}/games/${name}/levels.h @ONLY CONTENT [[
#pragma once
#include <array>
#include <string_view>
namespace cellcade::@name@ {
inline constexpr auto kLevels = std::to_array<std::string_view>({
@texts@});
}
]])
endfunction()

# Makes the library cellcade_game_NAME from a game's folder, unless that has been done already, so
# that several catalogs share one compilation.
function(cellcade_add_game folder)
  cmake_path(GET folder FILENAME name)
  set(target cellcade_game_${name})
  if(TARGET ${target})
    get_target_property(first ${target} CELLCADE_FOLDERS)
    if(NOT first STREQUAL folder)
      message(FATAL_ERROR "CELLCADE_GAMES: two games are called ${name}: ${first} and ${folder}.")
    endif()
    return()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC cellcade_game PRIVATE cellcade_warnings)
    target_precompile_headers(${target} PRIVATE ${CELLCADE_COMMON_HEADERS})
  else()
    add_library(${target} INTERFACE)
  endif()
  set_target_properties(${target} PROPERTIES CELLCADE_FOLDERS ${folder})
  cellcade_embed_levels(${name} ${folder})
endfunction()

# cellcade_catalog(TARGET GAME...): a static library that defines catalog() as these games. Its
# property CELLCADE_FOLDERS lists their absolute folders.
function(cellcade_catalog target)
  set(folders "")
  foreach(game IN LISTS ARGN)
    if(NOT game STREQUAL "")
      cellcade_find_game(folder "${game}")
      list(APPEND folders ${folder})
    endif()
  endforeach()
  if(NOT folders)
    message(FATAL_ERROR "CELLCADE_GAMES: the list is empty, and a build needs at least one game.")
  endif()
  list(REMOVE_DUPLICATES folders)
  set(includes "")
  set(entries "")
  set(libraries "")
  foreach(folder IN LISTS folders)
    cellcade_add_game(${folder})
    cmake_path(GET folder FILENAME name)
    string(APPEND includes "#include \"${folder}/${name}.h\"\n")
    string(APPEND entries "${name}_entry(), ")
    list(APPEND libraries cellcade_game_${name})
  endforeach()
  set(source ${GENERATED}/catalogs/${target}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "games/catalog.h"
@includes@
cellcade::Catalog cellcade::catalog() {
  static constexpr auto kGames = std::to_array<Entry>({@entries@});
  return kGames;
}
]])
  add_library(${target} STATIC ${source})
  target_link_libraries(${target} PUBLIC ${libraries} cellcade_game PRIVATE cellcade_warnings)
  set_target_properties(${target} PROPERTIES CELLCADE_FOLDERS "${folders}")
endfunction()
