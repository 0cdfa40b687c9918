/* The model that the full screen and typed play both show: all that the hub has told this session.
 *
 * A view polls the model's descriptors beside its own, calls client_pump, and draws from the
 * members below, which it never changes. It acts through session/commands/command.h and
 * session/model/actions.h. Everything worth telling arrives already worded, through View.say. */
#pragma once

#include "session/model/listing.h"
#include "session/model/sitting.h"
#include "session/model/uplink.h"
#include "session/options/settings.h"

typedef enum {
    LINE_ANSWER,    /* what a command prints, a line at a time */
    LINE_REFUSAL,   /* "refused: ... [code]"; Client.refusal has its parts */
    LINE_GAME,      /* a game opened, was undone, ended...; a hint */
    LINE_MY_MOVE,   /* "you play ..." */
    LINE_MOVE,      /* anybody else's */
    LINE_OFFER,     /* a draw, an undo or a rematch waits for the player's answer */
    LINE_CHALLENGE, /* "bob challenges you..." */
    LINE_CHAT,
    LINE_WELCOME, /* on arrival: who you are, the message of the day... */
    LINE_NOTICE,  /* other news */
} LineKind;

typedef enum {
    NEWS_GAME_OPENED, /* another game is now in Client.sitting */
    NEWS_GAME_LEFT,
    NEWS_POSITION, /* the board has changed; also told after NEWS_GAME_OPENED */
    NEWS_GAME_OVER,
    NEWS_SHOW_BOARD, /* the player asked for it */
    NEWS_SETTINGS,
} News;

/* Both are told after the model has changed. */
typedef struct {
    void (*say)(void *context, LineKind kind, const char *line);
    void (*tell)(void *context, News news);
    void *context;
} View;

typedef struct {
    LobbyCounts counts;
    PlayerSummary *players; /* some of those online */
    size_t player_count;
    Proposal *seeks;
    size_t seek_count;
    ChatLog chat;
} Lobby;

typedef struct Client Client;

/* Runs when a request is done, with MESSAGE_DONE's value; not if it is refused. */
typedef void Continuation(Client *client, uint64_t value);

enum { PENDING_MAX = 64 };

typedef struct {
    MessageKind kind;
    Continuation *then;
    bool quiet; /* its rows go into the listing, and are not printed */
} Pending;

/* What becomes of standard input while a command, not the view, is reading it. */
typedef struct {
    /* Takes some of the bytes, or none while it waits for the hub, and returns how many. Once the
     * input has `ended` and the work is done, it clears Client.reader. */
    size_t (*take)(Client *client, Bytes input, bool ended);
    void (*release)(void *state);
    void *state;
} Reader;

struct Client {
    Account me;
    Settings settings;
    Lobby lobby;
    Proposal *proposals; /* open ones, made or received, oldest first */
    size_t proposal_count;
    Sitting sitting;
    Listing listing;
    char motd[NOTICE_SIZE];
    Problem refusal;   /* the latest */
    uint32_t refusals; /* how many there have been */
    bool lost;         /* the latest game ended in the player's defeat */
    bool reconnecting;
    bool local;                 /* on the player's own machine: there are no other people */
    bool closed;                /* the session is over: `quit`, or the server said so */
    char farewell[REASON_SIZE]; /* why, to print once the terminal is given back; may be empty */

    /* The rest is the model's own. */
    View view;
    Uplink uplink;
    Pending pending[PENDING_MAX];
    size_t pending_count;
    List paging;     /* the list being printed or fetched */
    uint64_t listed; /* rows printed from it */
    Reader reader;
    bool has_input;  /* the view can feed a Reader */
    bool signed_in;  /* the hub has said who the player is */
    bool greeted;    /* the player has been told */
    bool in_club;    /* has been to the lobby or a game, and so hears of challenges */
    bool live_lobby; /* the view shows Client.lobby */
    bool following;  /* watching whichever game is the top one */
};

/* The client takes over `uplink`. Its view is silent until one is set. */
void client_init(Client *client, Uplink uplink);
void client_free(Client *client);

/* Waits until the hub has said who the player is. False, with a farewell, if it will not. */
bool client_sign_in(Client *client);

void client_set_view(Client *client, View view, bool live_lobby);

/* Fills in what to wait for; then takes in whatever has arrived. */
void client_poll(const Client *client, struct pollfd fds[UPLINK_POLL_COUNT]);
void client_pump(Client *client, struct pollfd fds[UPLINK_POLL_COUNT]);

/* Whether an answer, a hint or the bot's reply is still to come. */
bool client_busy(const Client *client);

/* Whether the proposal is the player's own. */
bool client_proposed(const Client *client, const Proposal *proposal);

/* For the model's files and the commands. */

/* Sends a request; `then` may be NULL. Says so, and returns false, if it cannot be sent. */
bool client_request(Client *client, const Message *request, Continuation *then);

void client_say(Client *client, LineKind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Says each line of `text` as a LINE_ANSWER. */
void client_print(Client *client, const Buffer *text);

void client_tell(Client *client, News news);

/* Says the refusal's line. Both return false. */
bool client_refuse(Client *client, Refusal code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool client_report(Client *client, const Problem *problem);

void client_close(Client *client, const char *farewell);
