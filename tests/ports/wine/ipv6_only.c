// Windows says whether any socket is for IPv6 alone. Wine 8 passes the question on to Linux, which refuses it for an
// IPv4 socket, and matchbox then panics. Preloaded, this answers no.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netinet/in.h>

int getsockopt(int socket, int level, int name, void *value, socklen_t *length) {
    __typeof__(getsockopt) *ask_linux = dlsym(RTLD_NEXT, "getsockopt");
    int result = ask_linux(socket, level, name, value, length);
    if (result != 0 && level == IPPROTO_IPV6 && name == IPV6_V6ONLY) {
        *(int *)value = 0;
        *length = sizeof(int);
        return 0;
    }
    return result;
}
