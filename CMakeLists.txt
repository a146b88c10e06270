cmake_minimum_required(VERSION 3.24)
project(clew VERSION 2.0.0 LANGUAGES C CXX)

option(CLEW_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CLEW_COMMAND "Build and install the command, and install the library" ${PROJECT_IS_TOP_LEVEL})
option(CLEW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CLEW_UNITY "Compile each folder as one unit, which is several times quicker" ON)
option(CLEW_FUZZ "Build the fuzzer, with Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(EMSCRIPTEN)
  # -O3 makes the algorithms larger and no faster.
  add_compile_options(-O2 -msimd128 "$<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions;-fno-rtti>")
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fwasm-exceptions -fno-rtti -Wno-version-check)
  set(CLEW_OPTIONS_small -Oz)
elseif(CLEW_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  set(CLEW_OPTIONS_small -O0)
else()
  set(CLEW_OPTIONS_small $<$<CONFIG:Release>:-O1>)
endif()

if(CLEW_FUZZ)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize=fuzzer-no-link>)
endif()

include(tools/cmake/layers.cmake)
include(tools/cmake/sources.cmake)
include(tools/cmake/json.cmake)
include(tools/cmake/zlib.cmake)
include(tools/cmake/stb.cmake)
include(tools/cmake/text.cmake)

add_library(clew_settings INTERFACE)
target_include_directories(clew_settings INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(clew_settings INTERFACE cxx_std_20)
# A fused multiply and add rounds differently, and a game must replay exactly everywhere.
target_compile_options(clew_settings INTERFACE $<BUILD_INTERFACE:-ffp-contract=off>)
target_compile_definitions(clew_settings INTERFACE $<BUILD_INTERFACE:CLEW_VERSION="${PROJECT_VERSION}">)

# Which folder may use which is in tools/layers.json. These only group them by who links them.
clew_library(mazes FOLDERS base step space maze algorithms scene runtime io features/crossword
  EXCEPT features/crossword/tab USES clew_json clew_zlib clew_stb clew_text)
clew_library(lab FOLDERS features/lab USES clew_mazes)
clew_library(tabs FOLDERS view features/watch features/inspect features/draw features/play features/own
  features/lesson features/crossword/tab api/page USES clew_lab)

if(EMSCRIPTEN)
  include(tools/cmake/site.cmake)
  include(tools/cmake/npm.cmake)
  return()
endif()

# The public library. Only include/ shows through it, so the layers are free to change.
include(GNUInstallDirs)
file(GLOB api CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/api/library/*.cpp)
add_library(clew_core STATIC ${api})
clew_unite(clew_core ${api})
target_link_libraries(clew_core PRIVATE clew_mazes)
target_compile_features(clew_core PUBLIC cxx_std_20)
target_compile_options(clew_core PRIVATE ${CLEW_WARNINGS} ${CLEW_OPTIONS_small})
target_include_directories(clew_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
add_library(clew::core ALIAS clew_core)

if(CLEW_COMMAND)
  find_package(Threads REQUIRED)
  clew_library(cli FOLDERS apps/cli USES clew_lab Threads::Threads)
  add_executable(clew src/apps/cli/main.cpp)
  target_link_libraries(clew PRIVATE clew_cli)
  add_executable(clew_types EXCLUDE_FROM_ALL src/apps/types/main.cpp)
  target_link_libraries(clew_types PRIVATE clew_tabs)
  include(tools/cmake/package.cmake)

  if(CLEW_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
