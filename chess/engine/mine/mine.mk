# The tool that finds the puzzles with which a new server starts.

PUZZLE_COUNT ?= 540

.PHONY: puzzles

$(BUILD)/rookery-mine: $(call objects,chess/engine/mine/main.c) $(call lib,engine chess base)
	$(LINK) -lm

puzzles: $(BUILD)/rookery-mine ## mine the starting puzzles again from the bot's games (slow)
	$< $(PUZZLE_COUNT) 1 >$(BUILD)/puzzles.csv
	LC_ALL=C sort -t, -uk1,1 $(BUILD)/puzzles.csv | sed 's/.*/"&",/' >chess/study/starter_puzzles.inc
