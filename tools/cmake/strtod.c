/* Decimal numbers are read by JavaScript, since the C library's code for that is large and slow. */
#include <emscripten.h>
#include <string.h>

EM_JS(double, parseDecimal, (const char* text, int length), {
  const number = parseFloat(UTF8ToString(text, length));
  return isNaN(number) ? 0 : number;
})

double __wrap_strtod(const char* text, char** end) {
  text += strspn(text, " \t\n\r");
  const int length = strspn(text, "+-.0123456789eE");
  if (end) *end = (char*)text + length;
  return parseDecimal(text, length);
}
