# For add_subdirectory and FetchContent. It runs the Makefile, so it needs GNU make and cargo.
cmake_minimum_required(VERSION 3.14)
project(dungeon C)

find_program(DUNGEON_MAKE NAMES gmake make)
find_program(DUNGEON_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT DUNGEON_MAKE OR NOT DUNGEON_CARGO)
  message(FATAL_ERROR "Building dungeon needs GNU make and cargo.")
endif()
set(DUNGEON_MAKE_ARGS "" CACHE STRING "Variables for dungeon's Makefile, such as TARGET and CROSS")

set(out "${PROJECT_BINARY_DIR}/out")
set(shared "${out}/libdungeon${CMAKE_SHARED_LIBRARY_SUFFIX}")
add_custom_target(dungeon_build ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS
    "${DUNGEON_MAKE}" -s "BUILD=${out}" "CARGO=${DUNGEON_CARGO}" ${DUNGEON_MAKE_ARGS}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS "${shared}" "${out}/libdungeon.a"
  VERBATIM)

add_library(dungeon::dungeon SHARED IMPORTED GLOBAL)
add_library(dungeon::dungeon_static STATIC IMPORTED GLOBAL)
set_property(TARGET dungeon::dungeon PROPERTY IMPORTED_LOCATION "${shared}")
set_property(TARGET dungeon::dungeon_static PROPERTY IMPORTED_LOCATION "${out}/libdungeon.a")
foreach(target dungeon::dungeon dungeon::dungeon_static)
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${target} dungeon_build)
endforeach()
