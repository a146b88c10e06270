# A project that uses clew::core: an installed one, or the git repository in CLEW_URL.
cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)

if(CLEW_URL)
  include(FetchContent)
  FetchContent_Declare(clew GIT_REPOSITORY ${CLEW_URL} GIT_TAG ${CLEW_TAG})
  FetchContent_MakeAvailable(clew)
else()
  find_package(clew 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE clew::core)
