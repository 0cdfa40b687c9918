# Holds the review and the starting puzzles against another engine. Slow, so not among the tests.

JUDGE ?= stockfish

.PHONY: judge-review judge-puzzles

judge-review: all ## compare the review's blunders with JUDGE's opinion (PGN=file)
	@tests/study/judge.sh $(JUDGE) review $(BUILD)/rookery $(PGN)

judge-puzzles: ## compare the starting puzzles' solutions with JUDGE's moves
	@tests/study/judge.sh $(JUDGE) puzzles chess/study/starter_puzzles.inc
