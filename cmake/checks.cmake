# Looks at what differs from one machine to the next. The scripts show each line that starts "note:".

set(IMGUI_VERSION 1.92.2b)

# Debian's source package moves on by itself, so it may not be the version that is pinned.
function(cellcade_check_imgui folder)
  file(STRINGS ${folder}/imgui.h line REGEX "^#define IMGUI_VERSION ")
  string(REGEX REPLACE ".*\"(.*)\".*" "\\1" found "${line}")
  if(found VERSION_LESS 1.92)
    message(FATAL_ERROR "Dear ImGui ${found} was found in ${folder}, but 1.92 or later is needed.")
  elseif(NOT found STREQUAL IMGUI_VERSION)
    message("note: Dear ImGui ${found} was found; Cellcade is tested with ${IMGUI_VERSION}.")
  endif()
endfunction()

# The Closure Compiler that comes with Emscripten is a program for x86, and otherwise needs Java.
# Emscripten tries it in these same two ways.
function(cellcade_find_closure result emscripten)
  foreach(platform IN ITEMS "" --platform=java)
    execute_process(
      COMMAND ${emscripten}/node_modules/.bin/google-closure-compiler ${platform} --version
      OUTPUT_VARIABLE answer ERROR_QUIET)
    if(answer MATCHES "Version:")
      set(${result} ON PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message("note: the Closure Compiler does not run here, so the script is a little larger. "
    "It would run with Java.")
  set(${result} OFF PARENT_SCOPE)
endfunction()

# Homebrew keeps the licence one folder above the rest of Emscripten.
function(cellcade_find_emscripten_licence result emscripten)
  find_file(licence LICENSE PATHS ${emscripten} ${emscripten}/..
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  set(${result} ${licence} PARENT_SCOPE)
endfunction()
