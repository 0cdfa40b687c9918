/* Large lettering in half blocks: the logo and the big clocks. */
#pragma once

#include "session/screen/widgets/paint.h"

enum { DIGITS_ROWS = 3 };

/* Digits, ":" and "."; returns false, drawing nothing, for other text or where it does not fit. */
bool lettering_digits(const Painter *painter, Rect area, Tone tone, const char *text);

/* The logo, centred: as large as fits in `area`, down to the name in plain letters. */
void lettering_logo(const Painter *painter, Rect area);

/* The rows that the logo takes in an area of this size. */
int lettering_logo_rows(const Painter *painter, int width, int height);
