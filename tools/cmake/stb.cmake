# Defines clew_stb: stb's PNG and JPEG readers, its PNG writer and its polygon rasteriser.
find_path(CLEW_STB_INCLUDE stb_image.h HINTS $ENV{CLEW_SOURCES} PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH)
if(NOT CLEW_STB_INCLUDE)
  include(FetchContent)
  FetchContent_Declare(stb URL https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz)
  FetchContent_MakeAvailable(stb)
  set(CLEW_STB_INCLUDE ${stb_SOURCE_DIR})
endif()

add_library(clew_stb STATIC ${CMAKE_CURRENT_LIST_DIR}/stb.c)
target_include_directories(clew_stb SYSTEM PUBLIC $<BUILD_INTERFACE:${CLEW_STB_INCLUDE}>)
target_compile_definitions(clew_stb PUBLIC STBI_NO_STDIO STBI_WRITE_NO_STDIO STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_LINEAR)
target_compile_options(clew_stb PRIVATE -w -fno-sanitize=undefined)
target_link_libraries(clew_stb PRIVATE clew_zlib)
