/* Why a move cannot be played, in words for a beginner. For move_read's use. */
#pragma once

#include "base/refusal.h"
#include "chess/notation/spelling.h"
#include "chess/rules/position.h"

/* Refuses, with REFUSAL_ILLEGAL_MOVE, a spelling that no legal move fits. Returns false. */
bool explain_spelling(const Position *position, const Spelling *spelling, Problem *problem);
