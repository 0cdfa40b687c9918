/* The log: one line for each event on standard error, as `event=name key=value ...`. */
#pragma once

enum { LOG_QUOTED_SIZE = 256 };

typedef struct {
    char text[LOG_QUOTED_SIZE];
} LogQuoted;

/* Writes one line in one write(2), so that processes never interleave. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Anyone's text as a safe value: quoted, escaped to printable ASCII, and cut to fit.
 * Use it as `log_line("name=%s", log_quote(name).text)`. */
LogQuoted log_quote(const char *text);
