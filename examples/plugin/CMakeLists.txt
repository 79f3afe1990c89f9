cmake_minimum_required(VERSION 3.25)
project(RoomFormat LANGUAGES CXX)

if(NOT TARGET Tilewright::formats)
    find_package(Tilewright 0.1 REQUIRED COMPONENTS Plugin)
endif()

add_library(room MODULE RoomFormat.cpp)
target_link_libraries(room PRIVATE Tilewright::formats)
set_target_properties(room PROPERTIES AUTOMOC ON)
