/* The messages between the hub and everything else.
 *
 * A frame is its length in four bytes, low first, then a byte for its kind, then its fields.
 * A socket opens with MESSAGE_ADMIT and MESSAGE_IDENTIFY, or with MESSAGE_OPERATOR. Every message
 * that goes up, but ADMIT and LAG, gets exactly one MESSAGE_DONE or MESSAGE_REFUSED, in order,
 * after the events that it caused. */
#pragma once

#include "session/protocol/events.h"

enum { PROTOCOL_VERSION = 1, FRAME_MAX = 128 * 1024 };

/* The kind, the member of Message that holds its body, and the body's type. CLOSE stays first and
 * ADMIT and OPERATOR next, so that any two versions can tell that they differ. */
#define MESSAGES(X)                                                                               \
    X(CLOSE, close, Problem) /* down: the last message; do not come back */                       \
    /* Up. */                                                                                     \
    X(ADMIT, admit, Admit)                                                                        \
    X(OPERATOR, operate, Operator)                                                                \
    X(IDENTIFY, identify, Identify) /* answered with the account, its settings and proposals */   \
    X(LAG, lag, Number)                                                                           \
    X(ENTER, enter, Enter)                                                                        \
    X(PLAY, play, GameOptions)                                                                    \
    X(PROPOSE, propose, Propose)                                                                  \
    X(TAKE, take, Target)       /* a proposal, by id or code */                                   \
    X(DECLINE, decline, Target) /* a challenge, by id */                                          \
    X(CANCEL, cancel, Target)   /* an own proposal, by id; or all of them */                      \
    X(RESUME, resume, Target)   /* a game by id, a guest's by code, or else the latest */         \
    X(WATCH, watch, Target)     /* a game by id or by player, or else the top game from now on */ \
    X(ACT, act, Act)                                                                              \
    X(SAY, say, Say)                                                                              \
    X(LIST, list, List)                                                                           \
    X(SET, set, SettingValue)                                                                     \
    X(CHANGE_ACCOUNT, change_account, ChangeAccount)                                              \
    X(IMPORT, import, Record) /* DONE's value is the game's id, or 0 for a duplicate */           \
    X(REVIEW, review, Number) /* a game by id, or else the player's latest */                     \
    X(ANALYSE, analyse, Analyse)                                                                  \
    X(GET_PUZZLE, get_puzzle, GetPuzzle)                                                          \
    X(PUZZLE_RESULT, puzzle_result, PuzzleResult)                                                 \
    X(ADD_PUZZLES, add_puzzles, AddPuzzles)                                                       \
    X(ARENA, arena, ArenaRequest)                                                                 \
    /* Down. */                                                                                   \
    X(DONE, done, Number)                                                                         \
    X(REFUSED, refused, Problem)                                                                  \
    X(ACCOUNT, account, Account)                                                                  \
    X(SETTING, setting, SettingValue)                                                             \
    X(NOTICE, notice, Notice)                                                                     \
    X(PROPOSAL, proposal, ProposalNews)                                                           \
    X(GAME_OPENED, game_opened, GameOpened)                                                       \
    X(GAME_CHANGED, game_changed, GameChanged)                                                    \
    X(HINT, hint, Hint)                                                                           \
    X(CHAT, chat, ChatLine)                                                                       \
    X(LOBBY, lobby, LobbyCounts)                                                                  \
    X(LOBBY_PLAYER, lobby_player, PlayerSummary)                                                  \
    X(LOBBY_SEEK, lobby_seek, Proposal)                                                           \
    X(PLAYER_ROW, player_row, PlayerSummary)                                                      \
    X(GAME_ROW, game_row, GameSummary)                                                            \
    X(KEY_ROW, key_row, KeySummary)                                                               \
    X(SEEK_ROW, seek_row, Proposal)                                                               \
    X(PROFILE, profile, Profile)                                                                  \
    X(RATING_POINT, rating_point, RatingPoint)                                                    \
    X(REVIEW_OPENED, review_opened, Record)                                                       \
    X(REVIEW_PROGRESS, review_progress, ReviewProgress)                                           \
    X(LINES, lines, EngineLines)                                                                  \
    X(PUZZLE, puzzle, PuzzleSet)                                                                  \
    X(PUZZLE_SCORED, puzzle_scored, PuzzleScored)                                                 \
    X(ARENA_ROW, arena_row, ArenaSummary)                                                         \
    X(ARENA_STANDING, arena_standing, ArenaStanding)                                              \
    X(ARENA_NEWS, arena_news, ArenaNews)                                                          \
    X(RECORD, record, Record)

#define MESSAGE_KIND(kind, member, type) MESSAGE_##kind,
typedef enum { MESSAGES(MESSAGE_KIND) MESSAGE_KIND_COUNT } MessageKind;
#undef MESSAGE_KIND

#define MESSAGE_MEMBER(kind, member, type) type member;
typedef struct {
    MessageKind kind;
    union {
        MESSAGES(MESSAGE_MEMBER)
    };
} Message;
#undef MESSAGE_MEMBER

typedef enum { FRAME_WHOLE, FRAME_PARTIAL, FRAME_BAD } FrameState;

/* Adds the message's frame to `out`: all of it, or nothing and returns false. */
bool message_write(Buffer *out, const Message *message);

/* Reads the frame at the front of `in`, and sets `*length` to the bytes that the caller consumes
 * once it is done with the message, whose Bytes point into `in`. In a whole frame every number is
 * within its range, and every text is terminated and has been through text_clean. */
FrameState message_read(const Buffer *in, Message *message, size_t *length);
