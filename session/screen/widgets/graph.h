/* A line graph in box-drawing characters, with its range at the left. */
#pragma once

#include "session/screen/widgets/paint.h"

/* Spreads the values, oldest first, across the area. It needs two values and two rows. */
void graph_draw(const Painter *painter, Rect area, const int *values, size_t count);
