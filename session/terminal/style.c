#include "session/terminal/style.h"

enum { BASIC = 8, BROWN = 3, CUBE = 16, GREYS = 232 };

typedef enum { FOREGROUND = 30, BACKGROUND = 40 } Ground;

Rgb ink_rgb(Ink ink)
{
    if (ink < 0)
        return 0;
    if (ink >= INK_RGB)
        return (Rgb)(ink - INK_RGB);
    if (ink >= GREYS)
        return (Rgb)(8 + 10 * (ink - GREYS)) * 0x010101;
    if (ink == BROWN)
        return 0xAA5500;
    Rgb colour = 0;
    for (int part = 0, divisor = 36; part < 3; part++, divisor /= 6) {
        int step = (ink - CUBE) / divisor % 6;
        int level = ink < CUBE ? (ink >> part & 1) * 170 + (ink >= BASIC) * 85
                    : step     ? 55 + 40 * step
                               : 0;
        colour = colour << 8 | (Rgb)level;
    }
    return colour;
}

static void write_parameter(Buffer *out, char lead, int number)
{
    buffer_add(out, &lead, 1);
    buffer_add_number(out, (uint64_t)number);
}

static void write_colour(Buffer *out, char lead, Ground ground, Ink ink)
{
    enum { EXTENDED = 8, DEFAULT = 9 };
    if (ink < BASIC) {
        write_parameter(out, lead, (int)ground + (ink == INK_DEFAULT ? DEFAULT : ink));
        return;
    }
    write_parameter(out, lead, (int)ground + EXTENDED);
    if (ink >= INK_RGB) {
        buffer_add_text(out, ";2");
        write_parameter(out, ';', ink >> 16 & 0xFF);
        write_parameter(out, ';', ink >> 8 & 0xFF);
    } else {
        buffer_add_text(out, ";5");
    }
    write_parameter(out, ';', ink & 0xFF);
}

void style_write(Buffer *out, Style style)
{
    /* With eight colours, the bright ones are had by asking for bold. */
    bool bright = style.ink >= BASIC && style.ink < CUBE;
    buffer_add_text(out, bright || style.effects & STYLE_BOLD ? "\033[0;1" : "\033[0");
    if (style.effects & STYLE_UNDERLINE)
        buffer_add_text(out, ";4");
    if (style.effects & STYLE_REVERSE)
        buffer_add_text(out, ";7");
    if (style.ink >= 0)
        write_colour(out, ';', FOREGROUND, bright ? style.ink - BASIC : style.ink);
    if (style.paper >= 0)
        write_colour(out, ';', BACKGROUND, style.paper);
    buffer_add_text(out, "m");
}

void style_write_colours(Buffer *out, Style from, Style to)
{
    if (from.ink == to.ink && from.paper == to.paper)
        return;
    buffer_add_text(out, "\033");
    if (from.ink != to.ink)
        write_colour(out, '[', FOREGROUND, to.ink);
    if (from.paper != to.paper)
        write_colour(out, from.ink != to.ink ? ';' : '[', BACKGROUND, to.paper);
    buffer_add_text(out, "m");
}
