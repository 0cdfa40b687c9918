# The tool that fits the evaluation's weights.

.PHONY: weights

$(BUILD)/rookery-train: $(call objects,chess/engine/train/main.c) $(call lib,engine chess base)
	$(LINK) -lm

weights: $(BUILD)/rookery-train ## refit the bot's evaluation from scratch by self-play (slow)
	+chess/engine/train/train.sh $(BUILD)
