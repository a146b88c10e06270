set(CLEW_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(APPEND CLEW_WARNINGS -Wno-restrict)  # It is wrong about "text" + std::string.
endif()

# clew_layer(NAME LIBRARY...) builds src/NAME as clew_NAME. Each layer has an include folder of its
# own, holding only a link to its headers, so including a layer that is not listed does not compile.
function(clew_layer name)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(includes ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${includes}/clew)
  file(CREATE_LINK ${folder} ${includes}/clew/${name} SYMBOLIC)

  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(clew_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_include_directories(clew_${name} PUBLIC $<BUILD_INTERFACE:${includes}>)
  target_link_libraries(clew_${name} PUBLIC ${ARGN})
  target_compile_features(clew_${name} PUBLIC cxx_std_20)
  target_compile_options(clew_${name} PRIVATE ${CLEW_WARNINGS})
endfunction()
