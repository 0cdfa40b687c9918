/* A terminal's bytes, in reads whose size the first byte gives, never yield more keys than bytes,
 * nor text that could drive a terminal. */
#include "base/array.h"
#include "session/terminal/keys.h"
#include "tests/fuzz/fuzz.h"

static size_t take_keys(KeyDecoder *decoder, int64_t now)
{
    size_t count = 0;
    for (Key key; keys_next(decoder, now, &key); count++) {
        REQUIRE(key.code <= MOUSE_WHEEL_DOWN);
        REQUIRE(!key_is_text(key) || (key.code >= ' ' && key.code != KEY_RUBOUT));
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KeyDecoder decoder = {0};
    int64_t now = 0;
    size_t keys = 0;
    for (size_t at = 1, length; at < size; at += length) {
        length = LESSER(size - at, 1 + (size_t)data[0] / 2);
        keys_feed(&decoder, (const char *)data + at, length, data[0] % 2 == 1, now);
        keys += take_keys(&decoder, now);
        now += data[at];
        keys += take_keys(&decoder, now);
    }
    REQUIRE(keys <= size);
    return 0;
}
