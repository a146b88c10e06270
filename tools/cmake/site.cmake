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

clew_layer(render clew_view clew_sdl2)
target_include_directories(clew_render PRIVATE ${PROJECT_BINARY_DIR}/generated)
clew_layer(wasm clew_render)

# Reading and writing JSON is most of the code, and none of the time. Nor are words and games.
file(GLOB json_sources ${PROJECT_SOURCE_DIR}/src/*/*json.cpp ${PROJECT_SOURCE_DIR}/src/inspect/*.cpp ${PROJECT_SOURCE_DIR}/src/play/*.cpp ${PROJECT_SOURCE_DIR}/src/draw/editor.cpp ${PROJECT_SOURCE_DIR}/src/draw/stencil.cpp)
foreach(name formats/export formats/read formats/tiled scene/link scene/report scene/runner scene/drawing_text scene/packing scene/words view/draw view/mosaic view/play view/inspector view/lens view/viewer view/watch view/palette view/previews wasm/engine)
  list(APPEND json_sources ${PROJECT_SOURCE_DIR}/src/${name}.cpp)
endforeach()
set_source_files_properties(${json_sources} src/wasm/main.cpp src/wasm/files/main.cpp src/wasm/crossword/main.cpp PROPERTIES COMPILE_OPTIONS -Oz)

function(clew_module name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE embind ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/include/wasm)
  target_link_options(${name} PRIVATE
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=256KB)
endfunction()

clew_module(engine src/wasm/main.cpp clew_wasm)
target_link_options(engine PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
clew_module(files src/wasm/files/main.cpp clew_formats)
clew_module(crossword src/wasm/crossword/main.cpp clew_crossword)
clew_module(plain_loops tests/bench/plain_loops.cpp clew_grid)
set_target_properties(plain_loops PROPERTIES EXCLUDE_FROM_ALL ON)

add_custom_target(site ALL
  COMMAND node ${PROJECT_SOURCE_DIR}/tools/gather.mjs ${PROJECT_BINARY_DIR} ${CLEW_SITE}
  DEPENDS engine files crossword
  COMMENT "Gathering the site")
