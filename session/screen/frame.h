/* What surrounds every page: the top line, the message, the line of keys and the overlays. */
#pragma once

#include "session/screen/ui.h"

typedef struct {
    char text[16];
} KeyName;

/* Draws the whole canvas. */
void frame_draw(Ui *ui);

/* Shows and makes clickable, from the left, as many as fit of the keys that work now. Returns the
 * rest of the line. */
Rect frame_draw_keys(Ui *ui, Rect line, const Binding *bindings);

KeyName frame_key_name(const Ui *ui, const Binding *binding);
