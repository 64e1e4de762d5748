# Installs the systemd unit with the paths of this installation. It runs during `cmake --install`,
# because only then is the prefix known. UNIT, SCRATCH, BINDIR and DATADIR are set by the caller.

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH BINDIR BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH DATADIR BASE_DIRECTORY "${prefix}")
cmake_path(GET UNIT FILENAME name)

file(READ "${UNIT}" text)
string(REPLACE "/usr/local/bin/cellcade-server" "\"${BINDIR}/cellcade-server\"" text "${text}")
string(REPLACE "/usr/local/share/cellcade" "\"${DATADIR}/cellcade\"" text "${text}")
file(WRITE "${SCRATCH}/${name}" "${text}")
file(INSTALL "${SCRATCH}/${name}" DESTINATION "${prefix}/lib/systemd/system")
