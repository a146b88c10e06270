# What the libraries that are compiled with Clew have in common.
include(FetchContent)

# clew_source(NAME URL) sets `source` to a library's folder: the one that ./dev has, or else a download.
function(clew_source name url)
  set(source "$ENV{CLEW_SOURCES}/${name}")
  if(NOT DEFINED ENV{CLEW_SOURCES} OR NOT EXISTS ${source})
    # With no CMakeLists.txt in that subfolder, the library's own build is left out.
    FetchContent_Declare(clew-${name} URL ${url} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(clew-${name})
    set(source ${clew-${name}_SOURCE_DIR})
  endif()
  set(source ${source} PARENT_SCOPE)
endfunction()

# clew_rename(TARGET PATTERN FILE...) puts "clew_" before each name that the pattern finds in those
# files. A program that links clew::core can then have its own copy of the same library. Code that calls
# the library includes TARGET_names.h first.
function(clew_rename target pattern)
  set(defines "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(REGEX MATCHALL "${pattern}" found "${text}")
    list(TRANSFORM found REPLACE ".+" "#define \\0 clew_\\0\n")
    list(APPEND defines ${found})
  endforeach()
  list(REMOVE_DUPLICATES defines)
  list(JOIN defines "" defines)
  set(header ${PROJECT_BINARY_DIR}/include/renamed/${target}_names.h)
  file(CONFIGURE OUTPUT ${header} CONTENT "${defines}" @ONLY)
  target_compile_options(${target} PRIVATE "SHELL:-include ${header}")
  target_include_directories(${target} SYSTEM PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include/renamed>)
endfunction()
