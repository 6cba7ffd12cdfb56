/* Included before the instrumented build. Switches on the C++ library's own checks. */
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 6
/* An old GCC, such as Dev-C++'s, has only the heavier debug mode. */
#define _GLIBCXX_DEBUG 1
#elif !defined(_GLIBCXX_ASSERTIONS)
#define _GLIBCXX_ASSERTIONS 1
#endif
#ifndef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif

#ifdef __cplusplus
extern "C" {
#endif
int coach_enter(const char *function);
int coach_round(int line, const char *function, void *return_address);
#ifdef __cplusplus
}
#endif
