# Builds the WebAssembly module and gathers the static site in CLEW_SITE.
set(CLEW_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the static site goes")

include(${CMAKE_CURRENT_LIST_DIR}/sdl2.cmake)

# Shaders are embedded as a table of {file name, text}.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(table "")
foreach(shader IN LISTS shaders)
  file(READ ${shader} text)
  cmake_path(GET shader FILENAME name)
  string(APPEND table "{\"${name}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shaders.inc CONTENT "@table@" @ONLY)

clew_library(page FOLDERS render apps/wasm USES clew_tabs clew_lab clew_sdl2)
target_include_directories(clew_page_fast PRIVATE ${PROJECT_BINARY_DIR}/generated)
file(GLOB_RECURSE mains ${PROJECT_SOURCE_DIR}/src/apps/wasm/main.cpp)
set_source_files_properties(${mains} PROPERTIES COMPILE_OPTIONS ${CLEW_OPTIONS_small})

function(clew_module name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE embind ${ARGN})
  target_link_options(${name} PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=256KB)
endfunction()

clew_module(engine src/apps/wasm/main.cpp clew_page)
target_link_options(engine PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
clew_module(files src/apps/wasm/files/main.cpp clew_mazes)
clew_module(crossword src/apps/wasm/crossword/main.cpp clew_mazes)
clew_module(plain_loops tests/bench/plain_loops.cpp clew_mazes)
set_target_properties(plain_loops PROPERTIES EXCLUDE_FROM_ALL ON)

add_custom_target(site ALL
  COMMAND node ${PROJECT_SOURCE_DIR}/tools/gather.mjs ${PROJECT_BINARY_DIR} ${CLEW_SITE}
  DEPENDS engine files crossword
  COMMENT "Gathering the site")
