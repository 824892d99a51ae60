# The entry point for add_subdirectory and FetchContent. The build runs packaging/build.sh, so it
# needs sh and cargo.
cmake_minimum_required(VERSION 3.14)
project(dungeon C)
include(packaging/dungeon-targets.cmake)
include(packaging/rust-target.cmake)

list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
if(APPLE AND architectures GREATER 1)
  message(FATAL_ERROR "dungeon cannot build a universal library, since cargo builds for one "
    "architecture at a time. Set CMAKE_OSX_ARCHITECTURES to one of ${CMAKE_OSX_ARCHITECTURES}, and "
    "join the results with lipo.")
endif()

find_program(DUNGEON_SH sh NO_CMAKE_FIND_ROOT_PATH)
find_program(DUNGEON_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT DUNGEON_SH OR NOT DUNGEON_CARGO)
  message(FATAL_ERROR "Building dungeon needs sh and cargo.")
endif()
set(DUNGEON_MAKE_ARGS "" CACHE STRING "A list of dungeon's make variables, such as TARGET=...;CROSS=...")
set(given ${DUNGEON_MAKE_ARGS})
list(FILTER given INCLUDE REGEX "^[A-Za-z_][A-Za-z0-9_]*=")

# Adds the path of a tool to `settings`, quoted because the build script evaluates it as shell code.
function(_dungeon_tool name path)
  if(path)
    string(REPLACE "'" "'\\''" path "${path}")
    set(settings ${settings} "${name}='${path}'${ARGN}" PARENT_SCOPE)
  endif()
endfunction()

set(settings CC= LD= AR= OBJCOPY= CROSS= SONAME= "LDFLAGS=${CMAKE_SHARED_LINKER_FLAGS}")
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

if(NOT ";${given}" MATCHES ";TARGET=")
  _dungeon_rust_target(triple)
  get_filename_component(tools "${DUNGEON_CARGO}" DIRECTORY)
  find_program(DUNGEON_RUSTC rustc HINTS "${tools}" NO_CMAKE_FIND_ROOT_PATH)
  execute_process(COMMAND "${DUNGEON_RUSTC}" -vV OUTPUT_VARIABLE about)
  execute_process(COMMAND "${DUNGEON_RUSTC}" --print target-libdir --target "${triple}"
    OUTPUT_VARIABLE libdir OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  string(REGEX REPLACE "-.*" "" arch "${triple}")
  if(triple AND (IS_DIRECTORY "${libdir}" OR "${given}$ENV{CARGOFLAGS}" MATCHES "build-std"))
    list(APPEND settings "TARGET=${triple}")
  elseif(NOT CMAKE_CROSSCOMPILING AND about MATCHES "host: ${arch}")
    # For a native build, use Rust's host target even if the C compiler has another name for it.
    list(APPEND settings TARGET=)
  elseif(triple)
    message(FATAL_ERROR "This C compiler needs dungeon for the Rust target ${triple}. Run "
      "`rustup target add ${triple}`, or name another with -DDUNGEON_MAKE_ARGS=TARGET=NAME.")
  else()
    message(FATAL_ERROR "dungeon knows no Rust target for this C compiler. Pick one from "
      "`rustc --print target-list`, and set -DDUNGEON_MAKE_ARGS=TARGET=NAME.")
  endif()
endif()

set(out "${PROJECT_BINARY_DIR}/out")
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
set(files ${names})
list(REMOVE_DUPLICATES files)
list(TRANSFORM files PREPEND "${out}/")

add_custom_target(dungeon_build ALL COMMAND ${build}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" BYPRODUCTS ${files} VERBATIM)
_dungeon_add_targets(GLOBAL "${PROJECT_SOURCE_DIR}/include" "${out}" "${out}"
  "${shared}" "${soname}" "${import}" "${static}")
add_dependencies(dungeon::dungeon dungeon_build)
add_dependencies(dungeon::dungeon_static dungeon_build)
