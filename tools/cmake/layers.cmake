set(CLEW_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND CLEW_WARNINGS -Wno-subobject-linkage)  # It takes a unit's sources for headers.
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    list(APPEND CLEW_WARNINGS -Wno-restrict)  # It is wrong about "text" + std::string.
  endif()
endif()

# Words, JSON, commands and a few long algorithms are most of the code and little of the time, so
# these are compiled for size.
set(CLEW_SMALL_SOURCES
  "json\\.cpp$" "^(api|apps|features/(watch|inspect|lesson|play|own|crossword/tab)|render)/" "^base/(commands|text|packing)"
  "^scene/(link|drawing_text|seed_words)" "^runtime/(difficulty|gauge|narration|report|runner|sketches|jobs|player|timeline|bookmarks)"
  "^algorithms/(generate/dungeon|solve/(theta_star|lpa_star|d_star_lite|repairable_costs))" "^algorithms/(api/own|trace/(trace|job|recordings|path_faults))\\." "^io/(read/(read|read_text|arrays|literals|tiled|grid_graph|cell_objects|end_hints)|write/(export|losses|tiled))\\."
  "^view/(camera|picture|viewer|screen|gestures|lens|palette|carving_order)" "^features/draw/(draw|stencil)" "^maze/(editor|key_cursor|edits)"
  "^scene/(problems|edits_text|scene|conventions|shared_drawing)" "registry\\.cpp$" "^algorithms/api/(algorithm|exhibit|run)"
  "^algorithms/solve/(open_list|search_options|none)" "^step/(playback|lockstep)" "^space/(place_text|geometry|marks|node_labels|romania|irregular)")
list(JOIN CLEW_SMALL_SOURCES "|" CLEW_SMALL_SOURCES)

# clew_unite(TARGET SOURCE...) compiles the sources of each layer as one unit. Most of a small file's
# time goes in reading headers and making templates, which a unit does once.
function(clew_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CLEW_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src OUTPUT_VARIABLE path)
    string(REGEX MATCH "^((algorithms|features|apps)/)?[a-z]+" layer ${path})
    string(REPLACE / _ group ${layer})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# clew_library(NAME FOLDERS folder... [EXCEPT folder] [USES library...]) builds some folders of src/ as clew_NAME.
function(clew_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "EXCEPT" "FOLDERS;USES")
  set(root ${PROJECT_SOURCE_DIR}/src)
  list(TRANSFORM given_FOLDERS REPLACE "(.+)" "${root}/\\1/*.cpp")
  file(GLOB_RECURSE fast CONFIGURE_DEPENDS RELATIVE ${root} ${given_FOLDERS})
  list(FILTER fast EXCLUDE REGEX "^apps/cli/main\\.cpp$|^${given_EXCEPT}/")
  set(small ${fast})
  list(FILTER fast EXCLUDE REGEX ${CLEW_SMALL_SOURCES})
  list(FILTER small INCLUDE REGEX ${CLEW_SMALL_SOURCES})

  add_library(clew_${name} STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(clew_${name} PUBLIC clew_settings ${given_USES})
  foreach(part IN ITEMS fast small)
    if(NOT ${part})
      continue()
    endif()
    list(TRANSFORM ${part} PREPEND ${root}/)
    set(objects clew_${name}_${part})
    add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${${part}})
    target_link_libraries(${objects} PRIVATE clew_settings ${given_USES})
    target_compile_options(${objects} PRIVATE ${CLEW_WARNINGS} ${CLEW_OPTIONS_${part}})
    clew_unite(${objects} ${${part}})
    target_sources(clew_${name} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endfunction()
