# Defines clew_sdl2: the real SDL2, from a source tree if ./dev found one, else Emscripten's port.
set(sdl "$ENV{CLEW_SOURCES}/sdl2")
if(NOT EXISTS ${sdl}/src)
  add_library(clew_sdl2 INTERFACE)
  target_compile_options(clew_sdl2 INTERFACE -sUSE_SDL=2)
  target_link_options(clew_sdl2 INTERFACE -sUSE_SDL=2)
  return()
endif()

# SDL's own CMake takes minutes to configure under Emscripten, and its SDL_config.h already knows
# the platform, so the sources are compiled directly.
set(folders
  . atomic audio audio/emscripten audio/disk audio/dummy cpuinfo dynapi events file
  filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale
  locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
  render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
  video/emscripten video/dummy video/yuv2rgb)
list(TRANSFORM folders REPLACE "(.+)" "${sdl}/src/\\1/*.c")
file(GLOB sources ${folders})
add_library(clew_sdl2 STATIC ${sources})
target_include_directories(clew_sdl2 SYSTEM PUBLIC ${sdl}/include)
target_compile_options(clew_sdl2 PRIVATE -Os -fwrapv-pointer -w)
