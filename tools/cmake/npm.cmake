# The target npm links the three modules of the npm package, and packs them with its scripts.
clew_library(package FOLDERS api/package USES clew_mazes)
clew_library(cli FOLDERS apps/cli USES clew_lab)

add_custom_target(npm
  COMMAND node ${PROJECT_SOURCE_DIR}/tools/npm-package.mjs ${PROJECT_VERSION} npm ${PROJECT_BINARY_DIR}/../dist
  COMMENT "Packing for npm")

function(clew_npm_module name library)
  add_executable(npm_${name} EXCLUDE_FROM_ALL src/apps/package/${name}.cpp)
  target_compile_options(npm_${name} PRIVATE ${CLEW_WARNINGS} ${CLEW_OPTIONS_small})
  target_link_libraries(npm_${name} PRIVATE embind clew_strtod ${library})
  target_link_options(npm_${name} PRIVATE ${module_options} -Os ${ARGN})
  set_target_properties(npm_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY npm)
  add_dependencies(npm npm_${name})
endfunction()

# The core has a budget for its size, so it has its own copy of the layers, compiled wholly for size.
set(core_folders base step space maze algorithms scene runtime api/package)
list(TRANSFORM core_folders REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.cpp")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${core_folders})
add_library(clew_compact STATIC EXCLUDE_FROM_ALL ${core_sources})
target_link_libraries(clew_compact PUBLIC clew_settings clew_json clew_zlib clew_text)
target_compile_options(clew_compact PUBLIC -Oz -flto -mno-simd128)
set_target_properties(clew_compact PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
clew_unite(clew_compact ${core_sources})

clew_npm_module(core clew_compact -Oz -flto -sMALLOC=emmalloc -sINCOMING_MODULE_JS_API=wasmBinary,locateFile)
clew_npm_module(files clew_package)
clew_npm_module(command clew_cli -sENVIRONMENT=node -sFILESYSTEM=1 -sNODERAWFS -sMAXIMUM_MEMORY=4GB)
foreach(name IN ITEMS core files)
  target_sources(npm_${name} PRIVATE src/apps/package/bindings.cpp)
endforeach()
