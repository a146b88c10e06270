find_package(GTest CONFIG QUIET HINTS $ENV{CLEW_PREFIX})
if(NOT GTest_FOUND)
  include(FetchContent)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(googletest URL https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz)
  FetchContent_MakeAvailable(googletest)
endif()
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp fuzz/targets.cpp)
add_executable(clew_tests ${sources})
set_target_properties(clew_tests PROPERTIES UNITY_BUILD ${CLEW_UNITY} UNITY_BUILD_BATCH_SIZE 10)
target_include_directories(clew_tests PRIVATE .)
target_compile_definitions(clew_tests PRIVATE CLEW_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# The time goes in the library, so optimising the tests would only slow the build.
target_compile_options(clew_tests PRIVATE ${CLEW_WARNINGS} -O0)
target_link_libraries(clew_tests PRIVATE clew_tabs clew_cli clew::core GTest::gtest_main)
gtest_discover_tests(clew_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 120)

add_executable(clew_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/targets.cpp)
target_include_directories(clew_fuzz PRIVATE .)
target_compile_options(clew_fuzz PRIVATE ${CLEW_WARNINGS})
target_link_libraries(clew_fuzz PRIVATE clew_tabs)
target_link_options(clew_fuzz PRIVATE -fsanitize=fuzzer)

# The package's tests build this on its own. It is here for clang-tidy.
add_executable(clew_consumer EXCLUDE_FROM_ALL package/consumer/main.cpp)
target_link_libraries(clew_consumer PRIVATE clew::core)
