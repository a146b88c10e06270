# What `cmake --install` and CPack put in place: the command, the site, and clew::core.
include(CMakePackageConfigHelpers)

set(CLEW_SITE "" CACHE PATH "A built site to install beside the command")
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/clew)

# clew::core is static, so the libraries beneath it go too, though their headers do not.
set(beneath mazes settings json zlib stb text)
list(TRANSFORM beneath PREPEND clew_)
install(TARGETS ${beneath} EXPORT clew DESTINATION ${CMAKE_INSTALL_LIBDIR}/clew)
install(TARGETS clew_core clew EXPORT clew)
set_target_properties(clew_core PROPERTIES EXPORT_NAME core)
install(DIRECTORY include/ TYPE INCLUDE)

install(EXPORT clew NAMESPACE clew:: FILE clewTargets.cmake DESTINATION ${package_folder})
file(CONFIGURE OUTPUT clewConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Iconv)
if("@ZLIB_FOUND@")
  find_dependency(ZLIB)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/clewTargets.cmake)
]])
write_basic_package_version_file(clewConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/clewConfig.cmake ${PROJECT_BINARY_DIR}/clewConfigVersion.cmake
  DESTINATION ${package_folder})

install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES npm/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/npm)
if(CLEW_SITE)
  install(DIRECTORY ${CLEW_SITE}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/clew/site)
  install(FILES ${CLEW_SITE}/NOTICES.txt TYPE DOC)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
string(TOLOWER "clew-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
include(CPack)

# What ./dev package makes: that archive, and a zip of the site alone.
if(CLEW_SITE)
  set(dist ${PROJECT_BINARY_DIR}/../dist)
  add_custom_target(dist
    COMMAND ${CMAKE_CPACK_COMMAND} -B ${dist}
    COMMAND ${CMAKE_COMMAND} -E rm -r ${dist}/_CPack_Packages
    COMMAND ${CMAKE_COMMAND} -E chdir ${CLEW_SITE}
      ${CMAKE_COMMAND} -E tar cf ${dist}/clew-${PROJECT_VERSION}-site.zip --format=zip .
    DEPENDS clew clew_core)
endif()
