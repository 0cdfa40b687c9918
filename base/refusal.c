#include "base/refusal.h"

#include <stdarg.h>

#include "base/text.h"

#define REFUSAL_ENTRY(name, code, reason) {code, reason},
static const struct {
    char code[20];
    char reason[64];
} refusals[] = {REFUSALS(REFUSAL_ENTRY)};

const char *refusal_code(Refusal refusal)
{
    return refusals[refusal].code;
}

bool refuse(Problem *problem, Refusal code, const char *format, ...)
{
    if (!problem)
        return false;
    char raw[REASON_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(raw, sizeof raw, format, arguments);
    va_end(arguments);
    /* Reasons quote what was typed. */
    text_clean(problem->reason, sizeof problem->reason, raw);
    problem->code = code;
    return false;
}

bool refuse_plainly(Problem *problem, Refusal code)
{
    return refuse(problem, code, "%s", refusals[code].reason);
}
