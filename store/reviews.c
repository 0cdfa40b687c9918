#include "store/reviews.h"

#include "store/sql.h"

void store_save_review(Store *store, GameId game, uint64_t digest, const Buffer *appraisals)
{
    sql_run(store, "INSERT OR REPLACE INTO reviews SELECT id, ?2, ?3 FROM games WHERE id = ?1",
            VALUES(INTEGER(game), INTEGER(digest),
                   BLOB(buffer_text(appraisals), buffer_length(appraisals))));
}

bool store_read_review(Store *store, GameId game, uint64_t digest, Buffer *appraisals)
{
    Query query = sql_query(store, "SELECT appraisals FROM reviews WHERE game = ? AND digest = ?",
                            VALUES(INTEGER(game), INTEGER(digest)));
    bool found = false;
    while (sql_next(&query)) {
        size_t length;
        const void *bytes = sql_blob(&query, &length);
        found = buffer_add(appraisals, bytes, length);
    }
    return found;
}
