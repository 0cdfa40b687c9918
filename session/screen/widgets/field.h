/* One line of text being edited, with the usual keys. */
#pragma once

#include "session/screen/widgets/paint.h"
#include "session/terminal/keys.h"

enum { FIELD_SIZE = 512 };

typedef struct {
    char text[FIELD_SIZE];
    size_t cursor; /* in bytes */
} TextField;

/* Replaces the text, and puts the cursor at its end. */
void field_set(TextField *field, const char *text);

/* Returns whether the key edits. Characters that do not fit are dropped. */
bool field_key(TextField *field, Key key);

/* Draws as much as fits around the cursor. */
void field_draw(const TextField *field, const Painter *painter, Rect line);
