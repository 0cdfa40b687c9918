#include "session/screen/pages/pages.h"

Rect page_box(const Ui *ui, Rect area, int columns, int rows, const char *title)
{
    return paint_box(&ui->painter, rect_centre(rect_inset(area, 1, 0), columns + 4, rows + 2),
                     TONE_LINE, title);
}

size_t page_listed(const Ui *ui, ListKind kind)
{
    const Listing *listing = &ui->client->listing;
    return listing->kind == kind ? listing->count : 0;
}

const char *page_empty(const Ui *ui, const char *advice)
{
    return ui->client->listing.loading ? "" : advice;
}
