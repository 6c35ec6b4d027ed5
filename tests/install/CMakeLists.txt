# Another project that uses wordladder: fetched from REPOSITORY, or installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(wordladder GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(wordladder)
else()
  find_package(wordladder 0.1 REQUIRED)
endif()

add_executable(first ../../examples/first.cpp)
target_link_libraries(first PRIVATE wordladder::wordladder)
