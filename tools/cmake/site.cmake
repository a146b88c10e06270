# Builds the WebAssembly module and gathers the static site in CLEW_SITE.
set(CLEW_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the static site goes")

include(${CMAKE_CURRENT_LIST_DIR}/sdl2.cmake)

# Each shader's text becomes a constant, without its comments.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(constants "")
foreach(shader IN LISTS shaders)
  file(READ ${shader} text)
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
  cmake_path(GET shader FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} name)
  string(APPEND constants "inline constexpr std::string_view ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/shaders.inc
  CONTENT "namespace clew::glsl {\n@constants@}\n" @ONLY)

clew_library(page FOLDERS render apps/wasm USES clew_tabs clew_sdl2)
target_include_directories(clew_page_small PRIVATE ${PROJECT_BINARY_DIR}/generated)

set(module_options --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=256KB -sTEXTDECODER=2)
set(gl_options -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0)

add_library(clew_strtod OBJECT ${CMAKE_CURRENT_LIST_DIR}/strtod.c)
target_link_options(clew_strtod INTERFACE -Wl,--wrap=strtod)

# clew_link(NAME PART...) links the engine with some of its parts, and lists in NAME.map what that
# kept. tools/split.mjs compares those lists, and optimises only after it has split the module.
function(clew_link name)
  add_executable(${name} $<TARGET_OBJECTS:clew_page_small>)
  list(TRANSFORM ARGN PREPEND _add_)
  list(JOIN ARGN , exports)
  target_link_libraries(${name} PRIVATE embind clew_strtod clew_tabs clew_sdl2)
  target_link_options(${name} PRIVATE ${module_options} ${gl_options} -sINCOMING_MODULE_JS_API=canvas,wasmBinary
    -sEXPORTED_FUNCTIONS=[${exports}] -sEXPORTED_RUNTIME_METHODS=wasmExports -sALLOW_TABLE_GROWTH
    # Without -O0 the linker would pool all strings, and the map could not say whose each is.
    -O1 -Wl,-O0,--no-demangle,-Map=linked/${name}.map)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY linked)
endfunction()

execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE BINARYEN_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(part_list ${PROJECT_SOURCE_DIR}/src/apps/wasm/parts.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part_list})
file(STRINGS ${part_list} parts REGEX "^CLEW_PART")
list(TRANSFORM parts REPLACE "^CLEW_PART\\(([a-z_]+).*" "\\1")

add_custom_target(site ALL
  COMMAND node ${PROJECT_SOURCE_DIR}/tools/split.mjs ${BINARYEN_ROOT} linked module ${parts}
  COMMAND node ${PROJECT_SOURCE_DIR}/tools/gather.mjs module ${CLEW_SITE}
  COMMENT "Gathering the site")
clew_link(engine ${parts})
add_dependencies(site engine)
foreach(part IN ITEMS none ${parts})
  string(REGEX REPLACE "^none$" "" exported ${part})
  clew_link(with_${part} ${exported})
  target_link_options(with_${part} PRIVATE --oformat=bare -Wno-experimental)
  add_dependencies(site with_${part})
endforeach()

add_executable(plain_loops EXCLUDE_FROM_ALL tests/bench/plain_loops.cpp)
target_link_libraries(plain_loops PRIVATE embind clew_mazes)
target_link_options(plain_loops PRIVATE ${module_options})
