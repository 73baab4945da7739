/* Cyclades.exe and cyclades-server.exe. Each runs the Python in runtime\ inside its own process, so
 * that Windows shows the game's name and icon, not Python's. The build writes launcher.h. */

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "launcher.h"

/* In a frozen program, a worker process is this program again, and turns off at freeze_support. */
static wchar_t START[] =
    L"import multiprocessing, runpy, sys; sys.frozen = True; multiprocessing.freeze_support(); "
    L"runpy.run_module('" PACKAGE "', run_name='__main__')";

enum { LONGEST_PATH = 32768 };
static wchar_t home[LONGEST_PATH + 32], library[LONGEST_PATH + 64];

static BOOL has_console(void) { return GetConsoleWindow() || GetStdHandle(STD_ERROR_HANDLE); }

static int report_damage(void) {
    const wchar_t *words = L"A part of Cyclades is missing or damaged. Install it again.\n";
    if (has_console())
        fputws(words, stderr);
    else
        MessageBoxW(NULL, words, L"" TITLE, MB_ICONERROR);
    return 1;
}

int wmain(int count, wchar_t **given) {
    GetModuleFileNameW(NULL, home, LONGEST_PATH);
    wcscpy(wcsrchr(home, L'\\'), L"\\runtime");
    wcscat(wcscpy(library, home), L"\\" PYTHON_DLL);

    /* No library may come from the current folder, which is that of the save that was opened. */
    SetDllDirectoryW(L"");
    AddDllDirectory(home);
    HMODULE python = LoadLibraryExW(library, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python)
        return report_damage();
    void (*set_home)(const wchar_t *) = (void *)GetProcAddress(python, "Py_SetPythonHome");
    int (*run)(int, wchar_t **) = (void *)GetProcAddress(python, "Py_Main");

    /* With -I, Python ignores any other Python's settings. It reads no flag after -c. */
    wchar_t **arguments = calloc(count + 4, sizeof *arguments);
    arguments[0] = given[0];
    arguments[1] = L"-I";
    arguments[2] = L"-c";
    arguments[3] = START;
    memcpy(arguments + 4, given + 1, (count - 1) * sizeof *arguments);
    set_home(home);
    int code = run(count + 3, arguments);

    /* sys.exit never comes back here, so an error means that the game could not even load the code
     * with which it reports one. A worker fails so when the game quits just as it starts. */
    BOOL worker = count > 1 && !wcscmp(given[1], L"--multiprocessing-fork");
    return code && !worker && !has_console() ? report_damage() : code;
}
