# Links the command line for Node.js, as program.js and program.wasm, which scripts/lib/npm.js packs.
# It shares the engine's compiled games, and is built only when it is asked for.

cellcade_layer(cli cellcade_run)
add_executable(program src/cli/main.cpp)
target_link_libraries(program PRIVATE cellcade_cli cellcade_games cellcade_warnings)
set_target_properties(program cellcade_cli PROPERTIES EXCLUDE_FROM_ALL ON)

# NODERAWFS hands files and the standard streams straight to Node. Its writes are synchronous, so
# nothing is left waiting when the process ends. The arguments go on the stack, and may be long.
# -O1 leaves out Binaryen's slow passes, which would double the link's time to save a little space.
target_link_options(program PRIVATE
  -O1 -sENVIRONMENT=node -sMODULARIZE -sEXPORT_ES6 -sNODERAWFS -sINVOKE_RUN=0 -sEXIT_RUNTIME
  -sEXPORTED_FUNCTIONS=_main,_cellcade_verify,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=callMain,FS,HEAPU8,UTF8ToString
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -Wno-version-check)
