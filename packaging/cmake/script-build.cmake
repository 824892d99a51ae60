# The build for every compiler but MSVC, which runs build.sh. CMakeLists.txt describes the variables
# that this file uses and sets.

find_program(DUNGEON_SH sh NO_CMAKE_FIND_ROOT_PATH)
if(NOT DUNGEON_SH)
  message(FATAL_ERROR "Building dungeon for this compiler needs sh.")
endif()

# Adds the path of a tool to `settings`, quoted because the build script evaluates it as shell code.
function(_dungeon_tool name path)
  if(path)
    string(REPLACE "'" "'\\''" path "${path}")
    set(settings ${settings} "${name}='${path}'${ARGN}" PARENT_SCOPE)
  endif()
endfunction()

set(settings "TARGET=${triple}" CC= LD= AR= OBJCOPY= CROSS= SONAME= "LDFLAGS=${CMAKE_SHARED_LINKER_FLAGS}")
_dungeon_tool(CARGO "${DUNGEON_CARGO}")
if(NOT ";${given}" MATCHES ";CROSS=")
  set(flags "${CMAKE_C_COMPILER_ARG1}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
    string(APPEND flags " --target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    string(APPEND flags " '--sysroot=${CMAKE_SYSROOT}'")
  endif()
  _dungeon_tool(CC "${CMAKE_C_COMPILER}" " ${flags}")
  _dungeon_tool(LD "${CMAKE_LINKER}")
  _dungeon_tool(AR "${CMAKE_AR}")
  _dungeon_tool(OBJCOPY "${CMAKE_OBJCOPY}")
endif()

if(APPLE)
  # CMake may name Xcode's compiler by its real path, which then finds no SDK by itself.
  if(CMAKE_OSX_SYSROOT)
    list(APPEND settings "SDKROOT=${CMAKE_OSX_SYSROOT}")
  endif()
  if(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND settings "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
  endif()
  if(DUNGEON_RUSTC)
    list(APPEND settings "RUSTC=${DUNGEON_RUSTC}")
  endif()
endif()

set(build "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS ${settings} ${given} "BUILD=${out}"
  "${DUNGEON_SH}" packaging/build.sh)
execute_process(COMMAND ${build} names WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  OUTPUT_VARIABLE names RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "dungeon cannot be built with these settings: ${settings};${given}")
endif()
list(GET names 0 shared)
list(GET names 1 soname)
list(GET names 2 import)
list(GET names 3 static)
