/* Qt asks Windows for the user's accent colour, and aborts if there is nobody to ask. */

#include <windows.h>

/* A WinRT object is a pointer to its methods: six that all have, and then its own. */
typedef struct {
    void **methods;
} Object;

static HRESULT query(Object *self, const GUID *interface_id, Object **found) {
    *found = self;
    return S_OK;
}

static ULONG count_references(Object *self) { return 1; }

static HRESULT get_colour(Object *self, int which, BYTE *argb) {
    static const BYTE white[] = {255, 255, 255, 255}, black[] = {255, 0, 0, 0};
    static const BYTE blue[] = {255, 0, 120, 215};
    memcpy(argb, which == 0 ? white : which == 1 ? black : blue, 4);
    return S_OK;
}

static Object settings = {(void *[]){query, count_references, count_references, [6] = get_colour}};

static HRESULT activate(Object *self, Object **made) {
    *made = &settings;
    return S_OK;
}

static Object factory = {(void *[]){query, count_references, count_references, [6] = activate}};

__declspec(dllexport) HRESULT WINAPI DllGetActivationFactory(void *class_name, Object **found) {
    *found = &factory;
    return S_OK;
}
