# Fails if a wrapped function is one that the library never calls:
#   cmake -DNM=PROGRAM -DARCHIVE=FILE -DWRAPPED=NAME;NAME -P check_wraps.cmake
# A wrap works only on calls from one object file to another, which nm lists as undefined symbols.

execute_process(COMMAND ${NM} --undefined-only ${ARCHIVE}
  OUTPUT_VARIABLE called ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
foreach(name IN LISTS WRAPPED)
  if(NOT called MATCHES " U ${name}\n")
    message(SEND_ERROR "The wrap of ${name} matches nothing in ${ARCHIVE}. "
      "Rename or remove it in src/platform/sdl_wraps.cpp.")
  endif()
endforeach()
