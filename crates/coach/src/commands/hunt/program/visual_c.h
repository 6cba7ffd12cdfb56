/* Visual C's `_s` functions, for compilers that lack them. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Reads one conversion at a time, since a buffer's size follows each %c, %s and %[. */
static int coach_scanf_s(const char *format, ...) {
    va_list arguments;
    int stored = 0;
    va_start(arguments, format);
    while (*format) {
        char piece[256] = {0};
        const char *percent = format + strcspn(format, "%");
        const char *end = *percent ? percent + 1 + strspn(percent + 1, "*0123456789hlLjzt") : percent;
        char kind = *end;
        int result, stores = kind && kind != '%' && percent[1] != '*';
        if (kind == '[') end += strcspn(end, "]");
        if (*end) end++;
        if ((size_t)(end - format) >= sizeof piece) break;
        memcpy(piece, format, end - format);
        format = end;
        result = scanf(piece, stores ? va_arg(arguments, void *) : NULL);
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

#define scanf_s coach_scanf_s
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define freopen_s(file, name, mode, stream) ((*(file) = freopen(name, mode, stream)) == NULL)
