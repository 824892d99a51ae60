# The entry point for add_subdirectory and FetchContent. The build needs cargo, and also sh unless the
# compiler is MSVC.
cmake_minimum_required(VERSION 3.14)
project(dungeon C)
include(packaging/cmake/dungeon-targets.cmake)
include(packaging/cmake/rust-target.cmake)

list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
if(APPLE AND architectures GREATER 1)
  message(FATAL_ERROR "dungeon cannot build a universal library, since cargo builds for one "
    "architecture at a time. Set CMAKE_OSX_ARCHITECTURES to one of ${CMAKE_OSX_ARCHITECTURES}, and "
    "join the results with lipo.")
endif()

find_program(DUNGEON_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT DUNGEON_CARGO)
  message(FATAL_ERROR "Building dungeon needs Rust's cargo.")
endif()
get_filename_component(tools "${DUNGEON_CARGO}" DIRECTORY)
find_program(DUNGEON_RUSTC rustc HINTS "${tools}" NO_CMAKE_FIND_ROOT_PATH)
set(DUNGEON_MAKE_ARGS "" CACHE STRING "A list of dungeon's make variables, such as TARGET=...;CROSS=...")
set(given ${DUNGEON_MAKE_ARGS})
list(FILTER given INCLUDE REGEX "^[A-Za-z_][A-Za-z0-9_]*=")

set(cargo_flags "$ENV{CARGOFLAGS}")
if(";${given}" MATCHES ";CARGOFLAGS=([^;]*)")
  set(cargo_flags "${CMAKE_MATCH_1}")
endif()

set(is_msvc FALSE)
if(MSVC OR CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
  set(is_msvc TRUE)
endif()

if(";${given}" MATCHES ";TARGET=([^;]*)")
  set(triple "${CMAKE_MATCH_1}")
else()
  _dungeon_rust_target(triple)
  execute_process(COMMAND "${DUNGEON_RUSTC}" -vV OUTPUT_VARIABLE about)
  execute_process(COMMAND "${DUNGEON_RUSTC}" --print target-libdir --target "${triple}"
    OUTPUT_VARIABLE libdir OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  string(REGEX REPLACE "-.*" "" arch "${triple}")
  if(NOT triple OR NOT (IS_DIRECTORY "${libdir}" OR cargo_flags MATCHES "build-std"))
    if(NOT CMAKE_CROSSCOMPILING AND NOT is_msvc AND about MATCHES "host: ${arch}")
      # For a native build, use Rust's host target even if the C compiler has another name for it.
      set(triple "")
    elseif(triple)
      message(FATAL_ERROR "This C compiler needs dungeon for the Rust target ${triple}. Run "
        "`rustup target add ${triple}`, or name another with -DDUNGEON_MAKE_ARGS=TARGET=NAME.")
    else()
      message(FATAL_ERROR "dungeon knows no Rust target for this C compiler. Pick one from "
        "`rustc --print target-list`, and set -DDUNGEON_MAKE_ARGS=TARGET=NAME.")
    endif()
  endif()
endif()

# Either file sets `build` to a command that builds the Rust target `triple`, with the variables in
# `given`. It also sets the names of the files that the command writes to `out`: `shared`, `soname`,
# `import` and `static`.
set(out "${PROJECT_BINARY_DIR}/out")
if(is_msvc)
  include(packaging/cmake/cargo-build.cmake)
else()
  include(packaging/cmake/script-build.cmake)
endif()
set(files ${shared} ${soname} ${import} ${static})
list(REMOVE_DUPLICATES files)
list(TRANSFORM files PREPEND "${out}/")

add_custom_target(dungeon_build ALL COMMAND ${build}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" BYPRODUCTS ${files} VERBATIM)
_dungeon_add_targets(GLOBAL "${PROJECT_SOURCE_DIR}/include" "${out}" "${out}"
  "${shared}" "${soname}" "${import}" "${static}")
add_dependencies(dungeon::dungeon dungeon_build)
add_dependencies(dungeon::dungeon_static dungeon_build)
