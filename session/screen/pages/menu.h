/* The title's menu: the table from which every other page is reached. */
#pragma once

#include "session/screen/ui.h"

typedef struct {
    const char *label;
    const char *help;
    Piece emblem;
    bool social; /* left out on the player's own machine, where there is nobody else */
    /* One of these three. */
    const Page *page;
    const char *command;
    void (*run)(Ui *ui);
} MenuEntry;

size_t menu_count(const Ui *ui);

/* `index` goes round. */
const MenuEntry *menu_at(const Ui *ui, size_t index);

void menu_choose(Ui *ui, const MenuEntry *entry);
