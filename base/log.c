#include "base/log.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/text.h"

enum { LINE_SIZE = 1024 };

void log_line(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length] = '\n';
    descriptor_write_all(STDERR_FILENO, line, length + 1);
}

LogQuoted log_quote(const char *text)
{
    LogQuoted quoted = {"\""};
    for (; *text && strlen(quoted.text) + sizeof "\\xff\"" < sizeof quoted.text; text++) {
        uint8_t byte = (uint8_t)*text;
        if (byte == '"' || byte == '\\')
            text_append(quoted.text, sizeof quoted.text, "\\%c", byte);
        else if (byte < ' ' || byte > '~')
            text_append(quoted.text, sizeof quoted.text, "\\x%02x", byte);
        else
            text_append(quoted.text, sizeof quoted.text, "%c", byte);
    }
    text_append(quoted.text, sizeof quoted.text, "\"");
    return quoted;
}
