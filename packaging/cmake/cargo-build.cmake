# The build for an MSVC compiler, which calls cargo itself and needs no sh. The archive is not sealed.
# CMakeLists.txt describes the variables that this file uses and sets.

if(NOT triple)
  message(FATAL_ERROR "Name an MSVC target for dungeon with -DDUNGEON_MAKE_ARGS=TARGET=NAME.")
endif()
separate_arguments(flags NATIVE_COMMAND "${cargo_flags}")
# Cargo rejects a flag that is given twice.
foreach(flag --release --locked --no-default-features)
  list(REMOVE_ITEM flags ${flag})
  list(APPEND flags ${flag})
endforeach()

separate_arguments(rustc_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
list(TRANSFORM rustc_flags PREPEND -Clink-arg=)
if(NOT CMAKE_HOST_WIN32)
  # On Windows, rustc finds Microsoft's linker itself.
  list(APPEND rustc_flags "-Clinker=${CMAKE_LINKER}")
endif()
if(triple MATCHES "^(x86_64|i.86)-")
  # See build.sh for the reason.
  list(APPEND rustc_flags -Cllvm-args=-x86-branches-within-32B-boundaries)
endif()

set(shared dungeon.dll)
set(soname "")
set(import dungeon.dll.lib)
set(static dungeon.lib)
set(made ${shared} ${import} ${static})
list(TRANSFORM made PREPEND "${PROJECT_BINARY_DIR}/cargo/${triple}/release/")

# Every configuration gets the same optimised library. It names no C runtime, so it links with each.
set(build "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS ${given}
  "${DUNGEON_CARGO}" rustc -p dungeon --lib ${flags} --config packaging/profile.toml
  --target "${triple}" --target-dir "${PROJECT_BINARY_DIR}/cargo" -- ${rustc_flags}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${out}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${made} "${out}")
