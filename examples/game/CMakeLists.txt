cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES CXX)

if(NOT TARGET Tilewright::path)
    find_package(Tilewright 0.1 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE Tilewright::sight Tilewright::path)
