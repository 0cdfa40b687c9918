#include "session/screen/widgets/choices.h"

#include <string.h>

#include "base/text.h"

static size_t index_of(const Choices *choices, const char *value)
{
    size_t index = 0;
    while (index < choices->count && strcmp(choices->items[index], value) != 0)
        index++;
    return index;
}

void choices_add(Choices *choices, const char *item)
{
    if (choices->count < CHOICES_MAX && index_of(choices, item) == choices->count)
        choices->items[choices->count++] = item;
}

Choices choices_of_setting(const Setting *setting, const Settings *settings)
{
    Choices choices = {.unset = "-"};
    text_copy(choices.value, sizeof choices.value, setting_value(setting, settings));
    for (size_t i = 0; setting_choice(setting, i); i++)
        choices_add(&choices, setting_choice(setting, i));
    return choices;
}

const char *choices_step(const Choices *choices, int direction)
{
    size_t count = choices->count;
    size_t index = index_of(choices, choices->value);
    if (count == 0)
        return NULL;
    if (direction > 0)
        return choices->items[index + 1 >= count ? 0 : index + 1];
    return choices->items[(index == 0 ? count : index) - 1];
}

static const char *label(const Choices *choices, const char *item)
{
    return *item ? item : choices->unset;
}

static int item_columns(const Choices *choices, size_t index)
{
    return text_columns(label(choices, choices->items[index])) + 2;
}

static bool all_are_shown(const Choices *choices, int width)
{
    for (size_t i = 0; i < choices->count; i++)
        width -= item_columns(choices, i);
    return width >= 0 && index_of(choices, choices->value) < choices->count;
}

const char *choices_key(const Choices *choices, Rect line, Key key, bool on_row)
{
    if (key.code == KEY_ARROW_LEFT || key.code == KEY_ARROW_RIGHT)
        return choices_step(choices, key.code == KEY_ARROW_LEFT ? -1 : 1);
    if (key.code != MOUSE_PRESS || !on_row || key.x < line.x)
        return NULL;
    if (!all_are_shown(choices, line.width))
        return choices_step(choices, key.x < line.x + 2 ? -1 : 1);
    for (size_t i = 0; i < choices->count; i++) {
        line.x += item_columns(choices, i);
        if (key.x < line.x)
            return choices->items[i];
    }
    return NULL;
}

void choices_draw(const Choices *choices, const Painter *painter, Rect line, bool selected)
{
    Tone tone = selected ? TONE_SELECTED : TONE_ACCENT;
    if (!all_are_shown(choices, line.width)) {
        bool arrows = choices->count > 0;
        line = paint_text(painter, line, TONE_QUIET, arrows ? " ‹" : "");
        line = paint_text(painter, line, tone, " %s ", label(choices, choices->value));
        paint_text(painter, line, TONE_QUIET, arrows ? "›" : "");
        return;
    }
    /* Without colour, brackets tell the value. */
    const char *sides = painter->look.colours == COLOURS_256 ? "  " : "[]";
    for (size_t i = 0; i < choices->count; i++) {
        const char *text = label(choices, choices->items[i]);
        if (strcmp(choices->items[i], choices->value) == 0)
            line = paint_text(painter, line, selected ? tone : TONE_CHOSEN, "%c%s%c", sides[0],
                              text, sides[1]);
        else
            line = paint_text(painter, line, TONE_QUIET, " %s ", text);
    }
}
