/* JSON's numbers are read by JavaScript, since the C library's code for that is large and slow. */
#include <emscripten.h>
#include <string.h>

EM_JS(double, parseDecimal, (const char* text, int length), { return Number(UTF8ToString(text, length)); })

double __wrap_strtod(const char* text, char** end) {
  const int length = strspn(text, "+-.0123456789eE");
  if (end) *end = (char*)text + length;
  return parseDecimal(text, length);
}
