/* A whole PROXY header lies within the input, and is not whole a byte sooner. */
#include "sshd/connection/proxy.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Address address = {0};
    size_t length;
    if (proxy_parse(data, size, &address, &length) == PROXY_WHOLE) {
        REQUIRE(length > 0 && length <= size && length <= PROXY_HEADER_MAX);
        REQUIRE(proxy_parse(data, length - 1, &address, &length) == PROXY_PARTIAL);
    }
    return 0;
}
