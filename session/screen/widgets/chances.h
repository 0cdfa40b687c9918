/* White's winning chances as pictures: a bar beside the board, and a chart of a whole game. */
#pragma once

#include "session/screen/widgets/paint.h"

/* Fills `column`, one cell wide, with White's share (0 to 100) from the bottom, or from the top if
 * `flipped`. A `highlight` other than TONE_PAGE colours it. */
void chances_draw(const Painter *painter, Rect column, double share, bool flipped, Tone highlight);
