#include "chess/rules/square.h"

#define RANK_NAMES(rank) \
    "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

const char *square_name(Square square)
{
    static const char names[SQUARE_COUNT][3] = {
        RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"), RANK_NAMES("4"),
        RANK_NAMES("5"), RANK_NAMES("6"), RANK_NAMES("7"), RANK_NAMES("8"),
    };
    return square >= A1 && square <= H8 ? names[square] : "-";
}

Square square_read(const char *text)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return SQUARE_NONE;
    return square_at(text[0] - 'a', text[1] - '1');
}
