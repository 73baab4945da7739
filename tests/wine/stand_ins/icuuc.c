/* Windows 10 has this library and Wine 8 does not. Qt asks it only for text encodings other than
 * Unicode's and the system's, and this one knows none. Wine ends a program that calls for more. */

enum { NO_SUCH_ENCODING = 4 };

__declspec(dllexport) int ucnv_countAvailable(void) { return 0; }

__declspec(dllexport) void *ucnv_open(const char *name, int *error) {
    *error = NO_SUCH_ENCODING;
    return 0;
}
