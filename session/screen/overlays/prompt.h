/* The bottom line as a place to type: a command or a move, a line of chat, a name. */
#pragma once

#include "session/screen/page.h"
#include "session/screen/widgets/field.h"

typedef void PromptDone(Ui *ui, const char *text);

typedef struct {
    bool open;
    bool completes; /* it takes commands and moves */
    char label[32];
    TextField field;
    PromptDone *done;
    size_t tabs;               /* how many times running Tab has been pressed */
    char stem[FIELD_SIZE];     /* the text before the first of them */
    char previous[FIELD_SIZE]; /* the last command, which Up brings back */
} Prompt;

/* Asks for a line, starting from `text`. Enter calls `done`; Escape does not. */
void prompt_ask(Ui *ui, const char *label, const char *text, PromptDone *done);

/* The `:` prompt; the one for chat. */
void prompt_command(Ui *ui);
void prompt_chat(Ui *ui);

void prompt_key(Ui *ui, Key key);

/* Completions go on the line `above`. */
void prompt_draw(Ui *ui, Rect line, Rect above);
