#include "session/screen/pages/new_game_fields.h"

#include <string.h>

#include "base/text.h"
#include "session/model/actions.h"
#include "session/screen/pages/pages.h"

const NewGameKind new_game_kinds[AGAINST_COUNT] = {
    [AGAINST_BOT] = {"the bot", "Play the bot", "play", "the computer, at any strength",
                     .opponents = FOR_BOT},
    [AGAINST_ANYONE] = {"anyone", "Seek a game", "seek",
                        "whoever is nearest to your rating and seeks the same game", FOR_PERSON,
                        PROPOSAL_SEEK},
    [AGAINST_PLAYER] = {"a player", "Challenge a player", "send",
                        "a member of this club; one who is offline finds the challenge waiting",
                        FOR_PERSON, PROPOSAL_CHALLENGE},
    [AGAINST_INVITED] = {"invite a friend", "Invite a friend", "send",
                         "get a line to send to a friend, who needs no key and no account",
                         FOR_PERSON, PROPOSAL_INVITE},
    [AGAINST_HOT_SEAT] = {"hot seat", "Hot seat", "play", "two players at this keyboard",
                          .opponents = FOR_BOT},
};

const NewGame *new_game_of(const Ui *ui)
{
    return ui_peek(ui, &page_form);
}

Opponents new_game_opponents(const Ui *ui)
{
    return new_game_kinds[new_game_of(ui)->against].opponents;
}

const GameOptions *new_game_options(const Ui *ui)
{
    return new_game_opponents(ui) == FOR_BOT ? &new_game_of(ui)->bot : &new_game_of(ui)->person;
}

GameOptions *new_game_edit(Ui *ui)
{
    NewGame *game = ui_state(ui, &page_form);
    return new_game_opponents(ui) == FOR_BOT ? &game->bot : &game->person;
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

bool new_game_takes(const Ui *ui, const GameOption *option)
{
    const NewGame *game = new_game_of(ui);
    const char *name = option->name;
    if (strcmp(name, "hotseat") == 0 || strcmp(name, "guest-engine") == 0 ||
        (strcmp(name, "engine") == 0 && !ui->client->me.engines[0].name[0]))
        return false;
    if (strcmp(name, "bots") == 0)
        return game->against == AGAINST_ANYONE;
    /* Playing on, the position and the side come from the game. */
    if (game->plays_on)
        return is_among(name, FORM_LIST("level", "elo", "bot", "time", "seed", "private"));
    if (game->against == AGAINST_HOT_SEAT)
        return is_among(name, FORM_LIST("time", "private", "chess960", "seed", "fen"));
    return option->opponents & new_game_opponents(ui);
}

/* A field's context is its GameOption. */
static bool option_applies(const Ui *ui, const FormField *field)
{
    return new_game_takes(ui, field->context);
}

static void get_option(const Ui *ui, const FormField *field, Choices *choices)
{
    const GameOption *option = field->context;
    option->write(new_game_options(ui), choices->value);
}

static void set_option(Ui *ui, const FormField *field, const char *value)
{
    const GameOption *option = field->context;
    Problem problem;
    if (!option->read(new_game_edit(ui), value, &problem))
        client_report(ui->client, &problem);
}

static void explain_option(const Ui *ui, const FormField *field, char help[FORM_TEXT_SIZE])
{
    (void)ui;
    const GameOption *option = field->context;
    text_format(help, FORM_TEXT_SIZE, "--%s%s%s: %s", option->name, option->range ? " " : "",
                option->range ? option->range : "", option->help);
}

static bool can_choose_opponent(const Ui *ui, const FormField *field)
{
    (void)field;
    return !new_game_of(ui)->plays_on;
}

static void get_opponent(const Ui *ui, const FormField *field, Choices *choices)
{
    (void)field;
    text_copy(choices->value, sizeof choices->value,
              new_game_kinds[new_game_of(ui)->against].label);
    for (Against against = 0; against < AGAINST_COUNT; against++)
        if (new_game_kinds[against].opponents == FOR_BOT || !ui->client->local)
            choices_add(choices, new_game_kinds[against].label);
}

static void set_opponent(Ui *ui, const FormField *field, const char *value)
{
    (void)field;
    NewGame *game = ui_state(ui, &page_form);
    for (Against against = 0; against < AGAINST_COUNT; against++)
        if (strcmp(new_game_kinds[against].label, value) == 0)
            game->against = against;
}

static void explain_opponent(const Ui *ui, const FormField *field, char help[FORM_TEXT_SIZE])
{
    (void)field;
    text_copy(help, FORM_TEXT_SIZE, new_game_kinds[new_game_of(ui)->against].help);
}

static bool is_challenge(const Ui *ui, const FormField *field)
{
    (void)field;
    return new_game_of(ui)->against == AGAINST_PLAYER;
}

static void get_name(const Ui *ui, const FormField *field, Choices *choices)
{
    (void)field;
    const Client *client = ui->client;
    text_copy(choices->value, sizeof choices->value, new_game_of(ui)->to);
    for (size_t i = 0; i < client->lobby.player_count; i++)
        if (strcmp(client->lobby.players[i].name, client->me.name) != 0)
            choices_add(choices, client->lobby.players[i].name);
}

static void set_name(Ui *ui, const FormField *field, const char *value)
{
    (void)field;
    NewGame *game = ui_state(ui, &page_form);
    if (!text_copy(game->to, sizeof game->to, value)) {
        game->to[0] = '\0';
        client_refuse_plainly(ui->client, REFUSAL_NO_SUCH_PLAYER);
    }
}

static void get_strength(const Ui *ui, const FormField *field, Choices *choices)
{
    (void)field;
    Level level = new_game_options(ui)->level;
    for (uint32_t rung = 0; rung < RUNG_COUNT; rung++)
        choices_add(choices, rung_name(rung));
    choices_add(choices, "match me");
    for (uint32_t bot = 0; bot < NAMED_BOT_COUNT; bot++)
        choices_add(choices, named_bots[bot].name);
    if (level.kind == LEVEL_MATCHED)
        text_copy(choices->value, sizeof choices->value, "match me");
    else if (level.kind == LEVEL_NAMED)
        text_copy(choices->value, sizeof choices->value, named_bots[level.value].name);
    else if (level.kind == LEVEL_RUNG)
        text_copy(choices->value, sizeof choices->value, rung_name(level.value));
    else if (level.kind != LEVEL_UNSET)
        text_format(choices->value, sizeof choices->value, "%u%s", level.value,
                    level.kind == LEVEL_NODES ? " nodes" : "");
}

/* To a player, a number of several digits is a rating. */
static void set_strength(Ui *ui, const FormField *field, const char *value)
{
    (void)field;
    bool rating = strspn(value, "0123456789") > 1;
    if (*value && game_option_find("bot")->read(new_game_edit(ui), value, NULL))
        return;
    if (!*value)
        new_game_edit(ui)->level = (Level){0};
    set_option(ui, &(FormField){.context = game_option_find(rating ? "elo" : "level")}, value);
}

static void explain_strength(const Ui *ui, const FormField *field, char help[FORM_TEXT_SIZE])
{
    (void)field;
    Level level = new_game_options(ui)->level;
    help[0] = '\0';
    if (level.kind == LEVEL_MATCHED)
        text_copy(help, FORM_TEXT_SIZE, "gets stronger when you win, and weaker when you lose; ");
    else if (level.kind == LEVEL_NAMED)
        text_format(help, FORM_TEXT_SIZE, "rated about %u, it %s; ", level_rating(level),
                    named_bots[level.value].habit);
    else if (level.kind != LEVEL_UNSET)
        text_format(help, FORM_TEXT_SIZE, "plays like a rating of about %u; ", level_rating(level));
    text_append(help, FORM_TEXT_SIZE, "or type any rating from %d to %d", ELO_LEAST, ELO_MOST);
}

/* The strength's own row tells the rungs and the ratings. */
static void get_nodes(const Ui *ui, const FormField *field, Choices *choices)
{
    if (new_game_options(ui)->level.kind == LEVEL_NODES)
        get_option(ui, field, choices);
}

static void set_nodes(Ui *ui, const FormField *field, const char *value)
{
    if (*value)
        set_option(ui, field, value);
    else if (new_game_edit(ui)->level.kind == LEVEL_NODES)
        new_game_edit(ui)->level = FIRST_LEVEL;
}

static void get_colour(const Ui *ui, const FormField *field, Choices *choices)
{
    GameOptions options = *new_game_options(ui);
    options.side = options_side(&options);
    if (options.side == SIDE_UNSET && new_game_opponents(ui) == FOR_PERSON)
        options.side = SIDE_RANDOM;
    else if (options.side == SIDE_UNSET)
        options.side = options.seat == SEAT_P1 ? SIDE_WHITE : SIDE_BLACK;
    const GameOption *option = field->context;
    option->write(&options, choices->value);
}

/* Between people, a lot is what happens if nothing is said, and only such seeks are alike. */
static void set_colour(Ui *ui, const FormField *field, const char *value)
{
    bool usual = new_game_opponents(ui) == FOR_PERSON && strcmp(value, "random") == 0;
    new_game_edit(ui)->white = WHITE_UNSET;
    set_option(ui, field, usual ? "" : value);
}

static void get_engine(const Ui *ui, const FormField *field, Choices *choices)
{
    get_option(ui, field, choices);
    choices_add(choices, "");
    const EngineName *engines = ui->client->me.engines;
    for (size_t i = 0; i < GUEST_ENGINES_MAX && engines[i].name[0]; i++)
        choices_add(choices, engines[i].name);
}

static void explain_clock(const Ui *ui, const FormField *field, char help[FORM_TEXT_SIZE])
{
    (void)field;
    TimeControl time = new_game_options(ui)->time;
    text_format(help, FORM_TEXT_SIZE,
                "%s: minutes each plus seconds a move, or days a move; or type your own, like 7+2",
                time_control_is_timed(time) ? speed_name(time_control_speed(time)) : "no clock");
}

static void get_size(const Ui *ui, const FormField *field, Choices *choices)
{
    *choices = choices_of_setting(field->context, &ui->client->settings);
}

static void set_size(Ui *ui, const FormField *field, const char *value)
{
    const Setting *setting = field->context;
    client_set(ui->client, setting->name, value);
}

static FormField field_of(const GameOption *option)
{
    const char *name = option->name;
    bool seat = is_among(name, FORM_LIST("seat", "white"));
    return (FormField){
        .label = name,
        .kind = !option->choices         ? FORM_TEXT
                : option->range && !seat ? FORM_NUMBER
                                         : FORM_CHOICE,
        .choices = option->choices,
        .usual = option->range ? NULL : "off",
        .unset = strcmp(name, "seat") == 0 ? "p1"
                 : seat                    ? "by colour"
                                           : NULL,
        .when = option_applies,
        .get = get_option,
        .set = set_option,
        .explain = explain_option,
        .context = option,
    };
}

static void add_plain_fields(Form *form)
{
    form_add(form, &(FormField){"opponent", .when = can_choose_opponent, .get = get_opponent,
                                .set = set_opponent, .explain = explain_opponent});
    form_add(form, &(FormField){"name", "type a name, or go through those who are online",
                                FORM_TEXT, .unset = "type a name", .when = is_challenge,
                                .get = get_name, .set = set_name});
    form_add(form, &(FormField){"engine", "the program that plays", .unset = "built in",
                                .when = option_applies, .get = get_engine, .set = set_option,
                                .context = game_option_find("engine")});
    form_add(form, &(FormField){"strength", .kind = FORM_NUMBER, .usual = "1", .unset = "by seed",
                                .when = option_applies, .get = get_strength, .set = set_strength,
                                .explain = explain_strength, .context = game_option_find("level")});
    static const char *const colours[] = {"white", "random", "black", NULL};
    form_add(form, &(FormField){"colour", "the colour that you play; White moves first",
                                .choices = colours, .when = option_applies, .get = get_colour,
                                .set = set_colour, .context = game_option_find("side")});
    FormField clock = field_of(game_option_find("time"));
    clock.label = "clock";
    clock.explain = explain_clock;
    form_add(form, &clock);
    FormField rated = field_of(game_option_find("rated"));
    form_add(form, &rated);
}

static void add_other_fields(Form *form)
{
    for (size_t i = 0; i < game_option_count; i++) {
        FormField field = field_of(&game_options[i]);
        field.more = true;
        if (!is_among(field.label,
                      FORM_LIST("level", "elo", "bot", "side", "time", "rated", "engine")))
            form_add(form, &field);
    }
    form_add(form, &(FormField){"nodes", .kind = FORM_NUMBER, .more = true, .when = option_applies,
                                .get = get_nodes, .set = set_nodes, .explain = explain_option,
                                .context = game_option_find("level")});
    const Setting *size = setting_find("size");
    form_add(form, &(FormField){"size", size->help, .usual = "auto", .more = true, .get = get_size,
                                .set = set_size, .context = size});
}

void new_game_add_fields(Form *form)
{
    add_plain_fields(form);
    add_other_fields(form);
}
