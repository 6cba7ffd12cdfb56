/* Stands in for the headers that only Windows has, with what learners use of them. */
#ifndef COACH_WINDOWS_ONLY
#define COACH_WINDOWS_ONLY
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define Sleep(milliseconds) ((void)0)
#define getch() 0
#define _getch() 0
#define _tmain main
#define _TCHAR char
#define TRUE 1
#define FALSE 0
#endif
