# Defines dungeon::dungeon and dungeon::dungeon_static, for a build or for an installed prefix.
# `scope` is GLOBAL or empty. A file name is empty if the platform has no such file.
function(_dungeon_add_targets scope include lib bin shared soname import static)
  add_library(dungeon::dungeon_static STATIC IMPORTED ${scope})
  set_property(TARGET dungeon::dungeon_static PROPERTY IMPORTED_LOCATION "${lib}/${static}")
  if(shared MATCHES "[.]wasm$" OR NOT shared)
    add_library(dungeon::dungeon STATIC IMPORTED ${scope})
    set_property(TARGET dungeon::dungeon PROPERTY IMPORTED_LOCATION "${lib}/${static}")
  elseif(import)
    add_library(dungeon::dungeon SHARED IMPORTED ${scope})
    set_target_properties(dungeon::dungeon PROPERTIES
      IMPORTED_LOCATION "${bin}/${shared}" IMPORTED_IMPLIB "${lib}/${import}")
  else()
    if(shared MATCHES "[.]dylib$")
      set(soname "@rpath/${soname}")
    endif()
    add_library(dungeon::dungeon SHARED IMPORTED ${scope})
    set_target_properties(dungeon::dungeon PROPERTIES
      IMPORTED_LOCATION "${lib}/${shared}" IMPORTED_SONAME "${soname}")
  endif()
  set_property(TARGET dungeon::dungeon dungeon::dungeon_static
    PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${include}")
endfunction()
