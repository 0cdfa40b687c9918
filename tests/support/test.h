/* What every test needs: cmocka, and things that are cleared away even when the test fails. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test after which everything that this folder's functions made is stopped and removed. */
#define TEST(function) cmocka_unit_test_teardown(function, test_clean_up)

/* Has `release(thing)` called after the test, the newest first. It returns false to fail it. */
void test_defer(bool (*release)(void *thing), void *thing);
int test_clean_up(void **state);

/* Fails the test with a message. */
_Noreturn void test_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Zeroed memory, and formatted text, that last until the test ends. */
void *test_memory(size_t size);
char *test_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *test_vtext(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

/* The path of `name` in this test's own temporary folder. */
const char *test_path(const char *name);

/* Writes a file in that folder and returns its path. */
const char *test_write_file(const char *name, const char *text);

/* The whole of a file, with a NUL after it. `length` may be NULL. */
char *test_read_file(const char *path, size_t *length);

/* The path of a built program, such as "rookeryd". */
const char *test_program(const char *name);

/* The path of a file in the public test data. Skips the test if there is no such file. */
const char *test_data(const char *name);

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* How often `part` occurs in `text`. */
int test_count(const char *text, const char *part);
