/* What is imported is clean, and its export imports again as the same game. */
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "tests/fuzz/fuzz.h"

static void check_export(const PgnGame *read)
{
    Buffer text = buffer_make(PGN_GAME_SIZE_MAX);
    PgnReader *reader = pgn_reader_new();
    REQUIRE(pgn_write(&read->game, read->tags, NULL, &text));
    const PgnGame *again = pgn_read(reader, &text, true);
    REQUIRE(again != NULL && again->problem.code == REFUSAL_NONE);
    REQUIRE(again->game.played == read->game.played);
    REQUIRE(again->game.position.key == read->game.position.key);
    REQUIRE(pgn_fingerprint(&again->game, again->tags) == pgn_fingerprint(&read->game, read->tags));
    REQUIRE(pgn_read(reader, &text, true) == NULL);
    pgn_reader_free(reader);
    buffer_free(&text);
}

static void drain(PgnReader *reader, Buffer *input, bool ended)
{
    for (const PgnGame *read; (read = pgn_read(reader, input, ended)) != NULL;) {
        REQUIRE(fuzz_is_clean(read->tags) && fuzz_is_clean(read->problem.reason));
        if (read->problem.code == REFUSAL_NONE)
            check_export(read);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    PgnReader *reader = pgn_reader_new();
    Buffer input = buffer_make(size + 1);
    buffer_add(&input, data, size / 2);
    drain(reader, &input, false);
    buffer_add(&input, data + size / 2, size - size / 2);
    drain(reader, &input, true);
    REQUIRE(buffer_length(&input) == 0);
    buffer_free(&input);
    pgn_reader_free(reader);
    return 0;
}
