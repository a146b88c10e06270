# Defines clew_json. It exposes only the nlohmann folder, because the host's other headers would
# break the WebAssembly build.
find_path(CLEW_JSON_INCLUDE nlohmann/json.hpp HINTS $ENV{CLEW_PREFIX}/include NO_CMAKE_FIND_ROOT_PATH)
if(NOT CLEW_JSON_INCLUDE)
  include(FetchContent)
  FetchContent_Declare(json URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz)
  FetchContent_MakeAvailable(json)
  set(CLEW_JSON_INCLUDE ${json_SOURCE_DIR}/include)
endif()

set(json_includes ${PROJECT_BINARY_DIR}/include/json)
file(MAKE_DIRECTORY ${json_includes})
file(CREATE_LINK ${CLEW_JSON_INCLUDE}/nlohmann ${json_includes}/nlohmann SYMBOLIC)
add_library(clew_json INTERFACE)
target_include_directories(clew_json SYSTEM INTERFACE $<BUILD_INTERFACE:${json_includes}>)
