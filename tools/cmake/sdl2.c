/* SDL asks this for GL functions that it can do without, and Clew calls its own directly.
   Emscripten's would link every function of GL, in C and in JavaScript. */
void* eglGetProcAddress(const char* name) { return 0; }

/* Clew draws only with GL, and uses the system's cursors. These stand for SDL's software surfaces,
   which would link its blitters. */
int Emscripten_CreateWindowFramebuffer(void* device, void* window, void* format, void* pixels, int* pitch) { return -1; }
int Emscripten_UpdateWindowFramebuffer(void* device, void* window, void* rectangles, int count) { return -1; }
void Emscripten_DestroyWindowFramebuffer(void* device, void* window) {}
void* SDL_ConvertSurfaceFormat(void* surface, unsigned format, unsigned flags) { return 0; }
void SDL_FreeSurface(void* surface) {}
