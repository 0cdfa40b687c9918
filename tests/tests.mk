# Each tests/**/test_*.c is one cmocka program. They find the built programs through
# ROOKERY_BUILD, and public test data, when TEST_DATA names a folder of it, through
# ROOKERY_TEST_DATA.

TEST_SOURCES := $(foreach source,$(filter tests/%,$(SOURCES)),\
	$(if $(filter test_%,$(notdir $(source))),$(source)))
CHOSEN_TESTS := $(patsubst %.c,$(BUILD)/%,$(foreach source,$(TEST_SOURCES),\
	$(if $(findstring $(or $(T),/),$(source)),$(source))))
TEST_ENVIRONMENT = ROOKERY_BUILD=$(abspath $(BUILD)) ROOKERY_TEST_DATA=$(abspath $(TEST_DATA))
EVERY_LIBRARY := $(call lib,support hub sshd session engine store protocol club chess base)
TEST_LIBS = $(call libs,cmocka vterm libsixel libcrypto libssh jansson ncursesw libpng libedit sqlite3 libseccomp) -lm

.PHONY: test test-programs

$(call lib,support): $(call folder,tests/support)
$(call objects,tests/support/glass.c): CPPFLAGS += $(shell pkg-config --cflags libsixel)

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(EVERY_LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) $(TEST_LIBS)

# Reading the usual names of openings would be most of what it costs a test to start a hub.
TEST_OPENINGS := $(abspath $(BUILD))/tests/openings.tsv

$(TEST_OPENINGS):
	@mkdir -p $(@D)
	@printf 'eco\tname\tpgn\nB00\tKing pawn\t1. e4\n' >$@

test-programs: all $(CHOSEN_TESTS) $(TEST_OPENINGS)

test: ## install what is missing and run the tests (T=name, SANITIZE=1, TEST_DATA=folder)
	@deploy/install-deps.sh test
	@+$(SUBMAKE) test-programs
	@$(TEST_ENVIRONMENT) TEST_OPENINGS=$(TEST_OPENINGS) tests/run.sh $(CHOSEN_TESTS)
