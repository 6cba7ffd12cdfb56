/*
 * Included before the program, to send its calls to hooks.c. Each part is switched on only for a
 * program that needs it, since a header's names could clash with the program's own.
 */
/* The judge's library keeps what C++17 removed, such as `random_shuffle`. Clang's and Microsoft's must be asked. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _HAS_AUTO_PTR_ETC 1

#ifdef __clang__
/* GCC has this warning in `-Wall`, and refuses Clang's flag for it. */
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#endif

#ifdef COACH_SYNC
extern "C" int coach_is_synced(int wanted);
#endif

#if defined(COACH_FILES) || defined(COACH_STREAMS) || defined(COACH_DESCRIPTORS) || defined(COACH_SYSTEM) || defined(COACH_VISUAL_C)
#include <stdio.h>
#ifdef COACH_SYSTEM
#include <stdlib.h>
#endif
#ifdef COACH_DESCRIPTORS
#include <fcntl.h>
#endif
#ifdef COACH_VISUAL_STRINGS
#include <string.h>
#endif

#ifdef __cplusplus
/* These would undo our macros if they came later. */
#include <cstdio>
#ifdef COACH_SYSTEM
#include <cstdlib>
#endif
extern "C" {
#endif
const char *coach_read(const char *name, int line);
FILE *coach_fopen(const char *name, const char *mode, int line);
FILE *coach_freopen(const char *name, const char *mode, FILE *stream, int line);
FILE *coach_tmpfile(void);
int coach_system(const char *command, int line);
int coach_scan(FILE *stream, const char *text, const char *format, ...);
char *coach_gets(char *buffer, size_t size);
#ifdef __cplusplus
}
namespace std {
using ::coach_fopen;
using ::coach_freopen;
using ::coach_system;
using ::coach_tmpfile;
}
#endif

#if defined(COACH_STREAMS) && defined(__cplusplus)
#include <fstream>
#include <string>
#if defined(__clang__) ? __clang_major__ >= 11 : defined(__GNUC__) || _MSC_VER >= 1926
#define COACH_LINE __builtin_LINE()
#else
#define COACH_LINE 0
#endif

namespace std {
inline string coach_name(const char *name) { return name; }
inline string coach_name(const string &name) { return name; }
template <class Path> auto coach_name(const Path &path) -> decltype(path.string()) { return path.string(); }

inline string coach_stream_file(const string &name, ios::openmode mode, int line) {
    /* A plain `fstream` is open both ways, so only the name tells what it is for. */
    if ((mode & ios::out) && name.find("out") != string::npos) ofstream(name.c_str(), ios::app).close();
    return (mode & ios::in) && !(mode & (ios::trunc | ios::app)) ? coach_read(name.c_str(), line) : name;
}

/* `Usual` is the mode when none is given, and `Always` is added to any. */
template <class Base, int Usual, int Always> struct coach_stream : Base {
    coach_stream() {}
    template <class Name, class = decltype(coach_name(declval<Name>()))>
    explicit coach_stream(const Name &name, ios::openmode mode = ios::openmode(Usual), int line = COACH_LINE) {
        open(name, mode, line);
    }
    template <class Name>
    auto open(const Name &name, ios::openmode mode = ios::openmode(Usual), int line = COACH_LINE)
        -> decltype(declval<Base>().open("", mode)) {
        return Base::open(coach_stream_file(coach_name(name), mode | ios::openmode(Always), line).c_str(), mode);
    }
};
typedef coach_stream<ifstream, ios::in, ios::in> coach_ifstream;
typedef coach_stream<fstream, int(ios::in) | int(ios::out), 0> coach_fstream;
template <class> using coach_basic_ifstream = coach_ifstream;
typedef coach_stream<filebuf, 0, 0> coach_filebuf;
}
#define basic_ifstream coach_basic_ifstream
#ifdef COACH_FILEBUF
#define filebuf coach_filebuf
#endif
#define ifstream coach_ifstream
#define fstream coach_fstream
#endif

/* The real one ignores TMPDIR, and writes where a run may not. */
#define tmpfile() coach_tmpfile()
#define fopen(name, mode) coach_fopen(name, mode, __LINE__)
#define freopen(name, mode, stream) coach_freopen(name, mode, stream, __LINE__)
#ifdef COACH_SYSTEM
#define system(command) coach_system(command, __LINE__)
#endif
#ifdef COACH_DESCRIPTORS
#define open(name, flags, ...) open((flags) == O_RDONLY ? coach_read(name, __LINE__) : (name), flags, ##__VA_ARGS__)
#endif

/* Visual C's `_s` functions. */
#ifdef COACH_VISUAL_C
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define freopen_s(file, name, mode, stream) ((*(file) = freopen(name, mode, stream)) == NULL)
#ifndef _MSC_VER
#define errno_t int
#define scanf_s(...) coach_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(stream, ...) coach_scan(stream, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) coach_scan(NULL, text, __VA_ARGS__)
#define printf_s printf
#define fprintf_s fprintf
/* In C++ the size of an array may be left out. The comma operator drops one that is given. */
#define COACH_FIRST(first, ...) first
#define COACH_SECOND(first, second, ...) second
#ifdef COACH_VISUAL_STRINGS
#define strcpy_s(to, ...) (strcpy(to, (__VA_ARGS__)), 0)
#define strcat_s(to, ...) (strcat(to, (__VA_ARGS__)), 0)
#define strtok_s strtok_r
#define memcpy_s(to, room, from, size) (memcpy(to, from, size), 0)
#endif
#define gets_s(...) coach_gets(COACH_FIRST(__VA_ARGS__, 0), COACH_SECOND(__VA_ARGS__, sizeof(COACH_FIRST(__VA_ARGS__, 0)), 0))
#ifdef __cplusplus
template <class... Values> int coach_sprintf(char *to, size_t size, const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}
template <size_t Size, class... Values> int coach_sprintf(char (&to)[Size], const char *format, Values... values) {
    return snprintf(to, Size, format, values...);
}
#define sprintf_s coach_sprintf
#else
#define sprintf_s snprintf
#endif
#endif
#endif
#endif
