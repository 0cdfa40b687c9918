#include "session/options/arguments.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* A display flag is a setting for one session. With no `value`, the value follows the flag. */
static const struct {
    const char *flag, *setting, *value, *usage, *help;
} display_flags[] = {
    {"size", "size", NULL, "1|2|3", NULL},
    {"ascii", "ascii", "on", "", NULL},
    {"colour", "colour", "on", "", "draw in colour, even into a pipe"},
    {"color", "colour", "on", NULL, NULL},
    {"no-colour", "colour", "off", "", "draw without colour, as NO_COLOR does"},
    {"no-color", "colour", "off", NULL, NULL},
    {"theme", "theme", NULL, "NAME", NULL},
    {"typed", "typed", "on", "", NULL},
    {"speech", "speech", "on", "", NULL},
    {"json", "typed", "on", "", "for scripts: print one JSON object a line"},
};

static const struct {
    const char *flag;
    bool has_value;
} own_options[OWN_OPTION_COUNT] = {
    [OPTION_ENCODING] = {"encoding", true},
    [OPTION_MOTIF] = {"motif", true},
    [OPTION_WRITE] = {"write", false},
    [OPTION_CLUB] = {"club", false},
    [OPTION_ME] = {"me", true},
    [OPTION_AS] = {"as", true},
    [OPTION_RESULT] = {"result", true},
    [OPTION_OPPONENT] = {"opponent", true},
    [OPTION_OPENING] = {"opening", true},
    [OPTION_SINCE] = {"since", true},
    [OPTION_UNTIL] = {"until", true},
    [OPTION_SPEED] = {"speed", true},
    [OPTION_LIMIT] = {"limit", true},
};

/* Copies one word, less its quoting, and steps both pointers past it. */
static bool copy_word(const char **from, char **to)
{
    const char *in = *from;
    char *out = *to, quote = '\0';
    for (; *in && (quote || !isspace((unsigned char)*in)); in++) {
        bool escapes =
            *in == '\\' && in[1] && (!quote || (quote == '"' && strchr("\"\\$`", in[1])));
        if (escapes)
            *out++ = *++in;
        else if (*in == quote)
            quote = '\0';
        else if (!quote && (*in == '"' || *in == '\''))
            quote = *in;
        else
            *out++ = *in;
    }
    *out++ = '\0';
    *from = in;
    *to = out;
    return !quote;
}

bool words_split(Words *words, const char *line, Problem *problem)
{
    words->count = 0;
    if (strlen(line) > LINE_MAX_BYTES)
        return refuse(problem, REFUSAL_TOO_LONG, "a line is at most %d bytes", LINE_MAX_BYTES);
    for (char *out = words->storage;;) {
        while (isspace((unsigned char)*line))
            line++;
        if (!*line)
            return true;
        if (words->count == WORDS_MAX)
            return refuse(problem, REFUSAL_TOO_LONG, "a command is at most %d words", WORDS_MAX);
        words->items[words->count++] = out;
        if (!copy_word(&line, &out))
            return refuse(problem, REFUSAL_BAD_USAGE, "a quote is never closed");
    }
}

typedef struct {
    const char *const *words;
    size_t count, next;
    char name[32];        /* of the flag being read */
    const char *attached; /* what followed its "=", or NULL */
    Problem *problem;
} Scan;

static const char *take_value(Scan *scan, bool wanted, const char *otherwise)
{
    if (!wanted && !scan->attached)
        return otherwise;
    const char *value = scan->attached;
    if (!value && scan->next < scan->count)
        value = scan->words[scan->next++];
    if (wanted && value && *value)
        return value;
    refuse(scan->problem, REFUSAL_BAD_USAGE, "--%s %s value", scan->name,
           wanted ? "needs a" : "takes no");
    return NULL;
}

static bool read_game_flag(Scan *scan, const GameOption *option, Arguments *arguments)
{
    const char *value = take_value(scan, option->range != NULL, "on");
    const char *before = game_option_for_level(arguments->game.level);
    if (!value || !option->read(&arguments->game, value, scan->problem))
        return false;
    arguments->has_game_options = true;
    arguments->has_terms |= strcmp(option->name, "fen") != 0;
    const char *after = game_option_for_level(arguments->game.level);
    if (*before && strcmp(before, after) != 0)
        return refuse(scan->problem, REFUSAL_BAD_USAGE, "give --%s or --%s, not both",
                      strcmp(before, after) > 0 ? before : after,
                      strcmp(before, after) > 0 ? after : before);
    return true;
}

static bool read_tournament_flag(Scan *scan, const TournamentOption *option, Arguments *arguments)
{
    const char *value = take_value(scan, option->takes_value, "on");
    arguments->tournament.given = true;
    return value && option->read(&arguments->tournament, value, scan->problem);
}

static bool read_flag(Scan *scan, Arguments *arguments, Settings *settings)
{
    const GameOption *option = game_option_find(scan->name);
    if (option)
        return read_game_flag(scan, option, arguments);
    if (tournament_option_find(scan->name))
        return read_tournament_flag(scan, tournament_option_find(scan->name), arguments);
    for (size_t i = 0; i < COUNT_OF(display_flags); i++) {
        if (strcmp(display_flags[i].flag, scan->name) != 0)
            continue;
        const Setting *setting = setting_find(display_flags[i].setting);
        const char *value = take_value(scan, !display_flags[i].value, display_flags[i].value);
        settings->pinned |= setting_bit(setting);
        settings->json |= strcmp(scan->name, "json") == 0;
        return value && setting_read(setting, settings, value, scan->problem);
    }
    for (size_t i = 0; i < OWN_OPTION_COUNT; i++)
        if (strcmp(own_options[i].flag, scan->name) == 0)
            return (arguments->own[i] = take_value(scan, own_options[i].has_value, "on")) != NULL;
    if (strcmp(scan->name, "data") == 0)
        return (arguments->data = take_value(scan, true, NULL)) != NULL;

    bool *switched = strcmp(scan->name, "yes") == 0       ? &arguments->yes
                     : strcmp(scan->name, "help") == 0    ? &arguments->help
                     : strcmp(scan->name, "version") == 0 ? &arguments->version
                                                          : NULL;
    if (!switched)
        return refuse(scan->problem, REFUSAL_BAD_USAGE, "there is no option --%s", scan->name);
    *switched = true;
    return take_value(scan, false, "") != NULL;
}

bool arguments_read(Arguments *arguments, const char *const *words, size_t count,
                    Settings *settings, Problem *problem)
{
    *arguments = (Arguments){0};
    if (count > WORDS_MAX)
        return refuse(problem, REFUSAL_TOO_LONG, "a command is at most %d words", WORDS_MAX);
    for (Scan scan = {.words = words, .count = count, .problem = problem}; scan.next < count;) {
        const char *word = words[scan.next++];
        if (strcmp(word, "-h") == 0)
            word = "--help";
        if (!text_starts_with(word, "--")) {
            arguments->operands[arguments->count++] = word;
            continue;
        }
        size_t length = strcspn(word + 2, "=");
        text_format(scan.name, sizeof scan.name, "%.*s", (int)length, word + 2);
        scan.attached = word[2 + length] ? word + 3 + length : NULL;
        /* Some SSH clients pass on the "--" that ends their own options. */
        if (word[2] && !read_flag(&scan, arguments, settings))
            return false;
    }
    return true;
}

void arguments_join(const Arguments *arguments, size_t first, char *out, size_t size)
{
    out[0] = '\0';
    for (size_t i = first; i < arguments->count; i++)
        text_append(out, size, "%s%s", i > first ? " " : "", arguments->operands[i]);
}

void arguments_read_game(GameOptions *options, const char *flags)
{
    Words words;
    Arguments arguments;
    bool read = words_split(&words, flags, NULL) &&
                arguments_read(&arguments, words.items, words.count, &(Settings){0}, NULL);
    *options = read ? arguments.game : (GameOptions){0};
}

static void describe(Buffer *out, const char *flag, const char *usage, const char *help)
{
    char left[48];
    text_format(left, sizeof left, "--%s %s", flag, usage);
    bool fits = strlen(left) < 16;
    buffer_format(out, "  %-16s%s%s\n", left, fits ? "" : "  ", help);
}

void arguments_describe_game(Buffer *out)
{
    for (size_t i = 0; i < game_option_count; i++) {
        const GameOption *option = &game_options[i];
        describe(out, option->name, option->range ? option->range : "", option->help);
    }
}

void arguments_describe_display(Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(display_flags); i++) {
        const char *help = display_flags[i].help;
        if (display_flags[i].usage)
            describe(out, display_flags[i].flag, display_flags[i].usage,
                     help ? help : setting_find(display_flags[i].setting)->help);
    }
}
