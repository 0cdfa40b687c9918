/* The page for a new game: the ways to it, and starting what was chosen. */
#include "base/text.h"
#include "session/model/actions.h"
#include "session/screen/pages/new_game_fields.h"
#include "session/screen/pages/pages.h"

static void open_form(Ui *ui, Against against, const char *to, const uint32_t *ply)
{
    NewGame *game = ui_state(ui, &page_form);
    const Settings *settings = &ui->client->settings;
    *game = (NewGame){.against = against, .plays_on = ply != NULL, .ply = ply ? *ply : 0};
    text_copy(game->to, sizeof game->to, to);
    arguments_read_game(&game->bot, settings->last_play);
    arguments_read_game(&game->person, settings->last_challenge);
    if (!settings->last_play[0])
        game->bot.level = FIRST_LEVEL;
    game->bot.hotseat = false;
    if ((game->bot.guest_engine && !game->bot.engine[0]) || !ui->client->me.engines[0].name[0])
        text_copy(game->bot.engine, sizeof game->bot.engine, ui->client->me.engines[0].name);
    game->bot.guest_engine = false;

    form_begin(&game->form, "", "");
    new_game_add_fields(&game->form);
    ui_open(ui, &page_form);
    bool nameless = against == AGAINST_PLAYER && !*to;
    form_select(ui, against == AGAINST_BOT ? "strength" : nameless ? "name" : "clock");
}

void form_open_bot(Ui *ui)
{
    open_form(ui, AGAINST_BOT, "", NULL);
}

void form_open_play_on(Ui *ui, uint32_t ply)
{
    open_form(ui, AGAINST_BOT, "", &ply);
}

void form_open_proposal(Ui *ui, ProposalKind kind, const char *to)
{
    for (Against against = 0; against < AGAINST_COUNT; against++)
        if (new_game_kinds[against].opponents == FOR_PERSON &&
            new_game_kinds[against].proposal == kind)
            open_form(ui, against, to, NULL);
}

void form_open_invite(Ui *ui)
{
    open_form(ui, AGAINST_INVITED, "", NULL);
}

/* The choices, less those that the form does not show for this opponent. */
static GameOptions options_chosen(const Ui *ui)
{
    GameOptions options = *new_game_options(ui);
    for (size_t i = 0; i < game_option_count; i++)
        if (!new_game_takes(ui, &game_options[i]))
            game_options[i].read(&options, "", NULL);
    options.hotseat = new_game_of(ui)->against == AGAINST_HOT_SEAT;
    return options;
}

static void start_game(Ui *ui)
{
    const NewGame *game = new_game_of(ui);
    bool person = new_game_opponents(ui) == FOR_PERSON;
    GameOptions options = options_chosen(ui);
    Problem problem;
    if (game->against == AGAINST_PLAYER && !game->to[0]) {
        form_select(ui, "name");
        form_ask(ui);
        return;
    }
    if (!options_check(&options, person, &problem)) {
        client_report(ui->client, &problem);
        return;
    }
    char flags[SETTING_VALUE_SIZE];
    game_options_write(new_game_options(ui), flags, sizeof flags);
    client_set(ui->client, person ? "last-challenge" : "last-play", flags);
    if (game->plays_on)
        client_play_on(ui->client, game->ply, &options);
    else if (person)
        client_propose(ui->client, new_game_kinds[game->against].proposal,
                       game->against == AGAINST_PLAYER ? game->to : "", &options);
    else
        client_play(ui->client, &options);
}

static bool has_suggestion(const Ui *ui)
{
    return new_game_of(ui)->against == AGAINST_BOT && ui->client->me.suggested_elo > 0;
}

static void take_suggestion(Ui *ui)
{
    new_game_edit(ui)->level = (Level){LEVEL_ELO, ui->client->me.suggested_elo};
}

static void reset(Ui *ui)
{
    *new_game_edit(ui) = (GameOptions){0};
    if (new_game_opponents(ui) == FOR_BOT)
        new_game_edit(ui)->level = FIRST_LEVEL;
}

static void update(Ui *ui)
{
    NewGame *game = ui_state(ui, &page_form);
    Form *form = &game->form;
    form->title = game->plays_on ? "Play on against the bot" : new_game_kinds[game->against].title;
    form->verb = new_game_kinds[game->against].verb;
    form->note[0] = '\0';
    if (has_suggestion(ui))
        text_format(form->note, sizeof form->note, "Your results suggest %u: h takes it.",
                    ui->client->me.suggested_elo);
}

static const Binding bindings[] = {
    {KEY_RETURN, "Enter", "start", "start with these choices", .run = start_game},
    FORM_BINDINGS,
    {'U', NULL, "unset all", "unset every option", .run = reset},
    {'h', NULL, "suggested", "take the hint: the level that suits your latest results",
     has_suggestion, .run = take_suggestion},
    {0},
};

const Page page_form = {
    .title = "New game",
    .state_size = sizeof(NewGame),
    .passing = true,
    .bindings = bindings,
    .update = update,
    .key = form_key,
    .draw = form_draw,
};

static void challenge(Ui *ui)
{
    open_form(ui, AGAINST_PLAYER, "", NULL);
}

const MenuEntry menu_bot = {
    .label = "Play the bot",
    .help = "a new game: against the computer at any strength, or against a person",
    .emblem = WHITE_KNIGHT,
    .run = form_open_bot,
};

const MenuEntry menu_invite = {
    .label = "Invite",
    .help = "get a line to send a friend, who needs no account",
    .emblem = WHITE_PAWN,
    .social = true,
    .run = form_open_invite,
};

const MenuEntry menu_challenge = {
    .label = "Challenge",
    .help = "offer a game to a player by name",
    .emblem = WHITE_KING,
    .social = true,
    .run = challenge,
};
