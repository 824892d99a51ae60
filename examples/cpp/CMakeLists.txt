cmake_minimum_required(VERSION 3.14)
project(dungeon_example CXX)

find_package(dungeon 1 CONFIG REQUIRED)

add_executable(route route.cpp)
target_compile_features(route PRIVATE cxx_std_17)
target_link_libraries(route PRIVATE dungeon::dungeon)
