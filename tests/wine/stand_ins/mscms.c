/* Qt asks for the screen's colour profile, and Wine 8 aborts. This screen has none. */

__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
