# Defines clew_text: utf8proc for Unicode, uchardet and iconv for encodings, pugixml for XML, and
# Fast C++ CSV Parser.
clew_source(utf8proc https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.8.0.tar.gz)
set(utf8proc ${source})
clew_source(uchardet https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.7.tar.xz)
set(uchardet ${source}/src)
clew_source(pugixml https://github.com/zeux/pugixml/archive/refs/tags/v1.13.tar.gz)
set(pugixml ${source}/src)
clew_source(fast-cpp-csv-parser https://github.com/ben-strasser/fast-cpp-csv-parser/archive/9bf299c.tar.gz)
set(csv ${source})

file(GLOB detectors ${uchardet}/*.cpp ${uchardet}/LangModels/*.cpp)
file(GLOB detector_code ${uchardet}/*.h ${uchardet}/*.cpp)
add_library(clew_text STATIC ${utf8proc}/utf8proc.c ${pugixml}/pugixml.cpp ${detectors})
foreach(folder IN ITEMS ${utf8proc} ${uchardet} ${pugixml} ${csv})
  target_include_directories(clew_text SYSTEM PUBLIC $<BUILD_INTERFACE:${folder}>)
endforeach()
target_compile_definitions(clew_text PUBLIC
  "$<BUILD_INTERFACE:UTF8PROC_STATIC;PUGIXML_NO_XPATH;PUGIXML_NO_STL;CSV_IO_NO_THREAD;pugi=clew_pugi>")
target_compile_options(clew_text PRIVATE -Os -w -fno-sanitize=undefined)
clew_rename(clew_text "u(tf8proc|chardet)_[A-Za-z0-9_]+|[A-Za-z0-9_]*(Prober|Model|Analysis|Detector|Machine|CharContext)[A-Za-z]*"
  ${utf8proc}/utf8proc.h ${detector_code})

if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  target_link_libraries(clew_text PUBLIC Iconv::Iconv)
endif()
