/* A Windows program that stands for TOOL, a cross-compiler that runs on Linux. Wine can start a Linux
   process but cannot wait for it, so a script runs TOOL and leaves its output and its code in files. */
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int count, char **words) {
    char script[32], said[32], ended[32];
    sprintf(script, "relay-%d.sh", _getpid());
    sprintf(said, "relay-%d.said", _getpid());
    sprintf(ended, "relay-%d.ended", _getpid());

    FILE *file = fopen(script, "wb");
    fprintf(file, "TMPDIR=. '%s'", TOOL);
    for (int i = 1; i < count; i++) {
        /* A full path is one of Windows, and each that we are given is in the current folder. */
        char *name = words[i][1] == ':' ? strrchr(words[i], '\\') + 1 : words[i];
        fprintf(file, " '%s'", name);
    }
    fprintf(file, " >%s 2>&1; echo $? >code-$$; mv code-$$ %s\n", said, ended);
    fclose(file);

    _spawnl(_P_NOWAIT, "Z:\\bin\\sh", "sh", script, NULL);
    while (!(file = fopen(ended, "r"))) Sleep(10);
    int code = 1;
    fscanf(file, "%d", &code);
    fclose(file);
    file = fopen(said, "r");
    for (int letter; (letter = getc(file)) != EOF;) putchar(letter);
    fclose(file);
    remove(script), remove(said), remove(ended);
    return code;
}
