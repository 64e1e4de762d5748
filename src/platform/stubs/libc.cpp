// Smaller stand-ins for parts of the C and C++ libraries.
#include <emscripten.h>

#include <cstdlib>

// clang-format off
EM_JS_DEPS(libc, "$UTF8ToString");
EM_JS(double, read_number, (const char* text, int* length), {
  const found = UTF8ToString(text).match("^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?");
  HEAP32[length >> 2] = found ? found[0].length : 0;
  return found ? Number(found[0]) : 0;
});
// clang-format on

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names
extern "C" {

// cJSON reads numbers with this, which would bring in 128-bit arithmetic.
double __wrap_strtod(const char* text, const char** end) {
  int length = 0;
  const double value = read_number(text, &length);
  *end = text + length;
  return value;
}

// Only ImGui's settings file and the libraries' debugging messages use these two.
int __wrap_sscanf(const char* /*text*/, const char* /*format*/, ...) { return 0; }
int __wrap_vsnprintf(char* out, size_t size, const char* /*format*/, void* /*values*/) {
  if (size > 0) *out = 0;
  return 0;
}

// The page shows its own message, and printf is not needed for this one.
void __wrap__ZNSt3__222__libcpp_verbose_abortEPKcz(const char* /*format*/, ...) { std::abort(); }
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
