/*
 * Linked with the program, and compiled as C or C++. A global of the program's may have the name of
 * a POSIX function, so only ISO C is called.
 */
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
extern "C" {
#endif

/* The result is valid until the next call. */
static const char *in_run_folder(const char *file) {
    static char path[4096];
    const char *folder = getenv("COACH_RUN");
    sprintf(path, "%.4000s/%.64s", folder ? folder : ".", file);
    return path;
}

void coach_note(const char *kind, int line, const char *text) {
    FILE *notes = fopen(in_run_folder("notes.case"), "ab");
    if (!notes) return;
    fprintf(notes, "%s\t%d\t%s\n", kind, line, text);
    fclose(notes);
}

/* What to read in place of `name`. A missing file is the case, if that is supplied. */
const char *coach_read(const char *name, int line) {
    FILE *file = fopen(name, "r");
    if (file) {
        fclose(file);
        return name;
    }
    coach_note("input-file", line, name);
    return in_run_folder("input.txt");
}

/* A program seldom tests for NULL, so the reason for its crash is told here. */
FILE *coach_fopen(const char *name, const char *mode, int line) {
    FILE *file = fopen(mode[0] == 'r' ? coach_read(name, line) : name, mode);
    if (!file && errno == EACCES) perror(name);
    return file;
}

FILE *coach_tmpfile(void) {
    static int count;
    char name[32];
    sprintf(name, "temporary-%d.case", count++);
    return fopen(in_run_folder(name), "w+b");
}

/* The sanitizers report on standard error, so that stays where it is. */
FILE *coach_freopen(const char *name, const char *mode, FILE *stream, int line) {
    if (!name || stream == stderr) return stream;
    if (stream != stdout) return freopen(mode[0] == 'r' ? coach_read(name, line) : name, mode, stream);
    if (!strcmp(name, "stdout.case") || !strncmp(name, "/dev/", 5) || !strcmp(name, "CON")) return stream;
    coach_note("output-file", line, name);
    /* The program may go on to remove or rename it. */
    stream = fopen(name, "a");
    if (stream) fclose(stream);
    return stdout;
}

/* On Windows these commands would print into the answer. */
int coach_system(const char *command, int line) {
    char word[8] = "";
    int index;
    if (command) sscanf(command, " %7[A-Za-z]", word);
    for (index = 0; word[index]; index++) word[index] |= 'a' - 'A';
    if (!strcmp(word, "pause")) coach_note("pause", line, "");
    if (!strcmp(word, "pause") || !strcmp(word, "cls") || !strcmp(word, "clear")) return 0;
    return system(command);
}

/* `scanf_s` on `stream` or `text`, one conversion at a time, since a size follows each %c, %s and %[. */
int coach_scan(FILE *stream, const char *text, const char *format, ...) {
    va_list arguments;
    int stored = 0;
    va_start(arguments, format);
    while (*format) {
        char piece[256] = {0};
        const char *percent = format + strcspn(format, "%");
        const char *end = *percent ? percent + 1 + strspn(percent + 1, "*0123456789hlLjzt") : percent;
        char kind = *end;
        int stores = kind && kind != '%' && percent[1] != '*';
        int length = 0;
        void *target = stores ? va_arg(arguments, void *) : &length;
        int result;
        if (kind == '[') end += strcspn(end, "]");
        if (*end) end++;
        if ((size_t)(end - format) + sizeof "%n" > sizeof piece) break;
        memcpy(piece, format, end - format);
        format = end;
        if (stream) {
            result = fscanf(stream, piece, target);
        } else {
            result = sscanf(text, strcat(piece, "%n"), target, &length);
            text += length;
        }
        if (!stores) continue;
        if (result != 1) {
            if (stored == 0) stored = result;
            break;
        }
        stored++;
        if (strchr("cs[", kind)) (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
    return stored;
}

char *coach_gets(char *buffer, size_t size) {
    if (!fgets(buffer, (int)size, stdin)) return NULL;
    buffer[strcspn(buffer, "\n")] = 0;
    return buffer;
}

/* In the run that looks for lost prints, C++'s streams stay with stdio, and that has no buffer. */
int coach_is_synced(int wanted) { return wanted || getenv("COACH_UNBUFFERED"); }

#ifdef __GNUC__
__attribute__((constructor(102)))
#endif
static int drop_the_buffer(void) {
    return getenv("COACH_UNBUFFERED") ? setvbuf(stdout, NULL, _IONBF, 0) : 0;
}
#if defined(_MSC_VER) && defined(__cplusplus)
static int has_dropped_the_buffer = drop_the_buffer();
#endif

#ifdef __linux__
/* What Linux tells a parent about a small child's peak is the parent's own. */
__attribute__((destructor)) static void note_peak(void) {
    char row[256];
    char kilobytes[32];
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) return;
    while (fgets(row, sizeof row, status)) {
        if (sscanf(row, "VmHWM: %31s", kilobytes) == 1) coach_note("peak", 0, kilobytes);
    }
    fclose(status);
}
#endif

#if defined(_WIN32) && defined(__GNUC__)
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned mode);

/* A crash must not wait for someone to close a dialog. */
__attribute__((constructor)) static void crash_quietly(void) { SetErrorMode(3); }
#endif

#ifdef __cplusplus
}
#endif
