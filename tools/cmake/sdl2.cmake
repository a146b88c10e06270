# Defines clew_sdl2: the real SDL2, from a source tree if ./dev found one, else Emscripten's port.
set(sdl "$ENV{CLEW_SOURCES}/sdl2")
if(NOT EXISTS ${sdl}/src)
  add_library(clew_sdl2 INTERFACE)
  target_compile_options(clew_sdl2 INTERFACE -sUSE_SDL=2)
  target_link_options(clew_sdl2 INTERFACE -sUSE_SDL=2)
  return()
endif()

# SDL's own CMake takes minutes to configure under Emscripten, and its SDL_config.h already knows
# the platform, so the sources are compiled directly. Clew uses only its window, GL and input.
set(folders . atomic cpuinfo events file stdlib thread thread/generic timer timer/unix video video/emscripten
  video/dummy render loadso/dlopen)
list(TRANSFORM folders REPLACE "(.+)" "${sdl}/src/\\1/*.c")
file(GLOB sources ${folders})
list(FILTER sources EXCLUDE REGEX "SDL_(surface|emscriptenframebuffer)\\.c$")
add_library(clew_sdl2 STATIC ${sources} ${CMAKE_CURRENT_LIST_DIR}/sdl2.c)
target_include_directories(clew_sdl2 SYSTEM PUBLIC ${sdl}/include)
target_compile_definitions(clew_sdl2 PRIVATE SDL_LEAN_AND_MEAN=1
  SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_RENDER_DISABLED=1 SDL_SENSOR_DISABLED=1)
target_compile_options(clew_sdl2 PRIVATE -Oz -fwrapv-pointer -w)
