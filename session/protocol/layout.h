/* The fields of each message's body. */
#pragma once

#include "session/protocol/message.h"

const Field *message_layout(MessageKind kind);
