cmake_minimum_required(VERSION 3.14)
project(balancer CXX)

# Builds the library from this checkout. For an installed library, use
# find_package(dungeon 1.6 CONFIG REQUIRED) instead.
add_subdirectory(../.. dungeon)

add_executable(balancer balancer.cpp)
target_compile_features(balancer PRIVATE cxx_std_17)
target_link_libraries(balancer PRIVATE dungeon::dungeon_static)
