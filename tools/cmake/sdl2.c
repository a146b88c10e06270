/* SDL asks this for GL functions that it can do without, and Clew calls its own directly.
   Emscripten's would link every function of GL, in C and in JavaScript. */
void* eglGetProcAddress(const char* name) { return 0; }
