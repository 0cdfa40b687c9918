/* The game that a session has open, as a player or a spectator: what the hub has told it so far. */
#pragma once

#include "chess/rules/moves.h"
#include "session/model/chat.h"
#include "session/model/study/study.h"

enum { SENTENCE_SIZE = 160 };

typedef struct {
    bool open;
    GameSummary summary; /* kept up to date */
    Game game;
    GameStatus status;
    int64_t status_at; /* now_ms when `status` came */
    Role role;
    Seat seat;      /* the player's; in hot seat the one to move; for a spectator White's */
    uint32_t shown; /* the ply being looked at; it follows the game at each move */
    Move hint;      /* for this position, or MOVE_NONE */
    bool hinting;   /* a hint has been asked for */
    Move premove;   /* the squares of status.premove, or MOVE_NONE */
    ChatLog chat;
    Study *study; /* NULL unless this is a review or a puzzle */
} Sitting;

/* These return false, leaving the sitting closed, if the moves are not those of a game. */
bool sitting_open(Sitting *sitting, const GameOpened *opened, int64_t now);
bool sitting_change(Sitting *sitting, const GameChanged *change, int64_t now);

void sitting_close(Sitting *sitting);

/* Whether the game goes on, and the player may move now; the bot is to move; it is lost. */
bool sitting_my_turn(const Sitting *sitting);
bool sitting_bot_due(const Sitting *sitting);
bool sitting_lost(const Sitting *sitting);

/* Whether the player is waiting for the bot's move, its answer to an offer, or a hint. */
bool sitting_awaits_engine(const Sitting *sitting);

/* Whether `seat` is the player's own. In hot seat neither is: they are White and Black. */
bool sitting_is_me(const Sitting *sitting, Seat seat);

/* The offers that wait for the player's answer. */
Offer sitting_offers_to_me(const Sitting *sitting);

/* Of several offers, the one to show and to answer first. */
Offer sitting_first_offer(Offer offers);

/* What a clock reads at `now`, never below zero. */
int64_t sitting_clock_ms(const Sitting *sitting, Seat seat, int64_t now);

void sitting_shown_position(const Sitting *sitting, Position *position);

/* The moves that the waiting player could premove: each is legal after at least one reply. */
void sitting_premoves(const Sitting *sitting, MoveList *list);

/* The move that `text` would be after some reply, or why it never is one. */
bool sitting_read_premove(const Sitting *sitting, const char *text, Move *move, Problem *problem);
