/* A conversation, with its latest line at the bottom. */
#pragma once

#include "base/buffer.h"
#include "session/model/chat.h"
#include "session/screen/widgets/paint.h"

/* Long lines wrap. `me` is the name to pick out; `empty` is shown while nobody has spoken. */
void chat_draw(const Painter *painter, Rect area, const ChatLog *log, const char *me,
               const char *empty);

/* Adds the whole conversation as lines of text. */
void chat_write(const ChatLog *log, Buffer *out);
