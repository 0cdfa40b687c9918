# Which lines the tests reach. The counters live in mapped files (%c), because most of the
# processes are sandboxed or end by SIGKILL, and could not write them out at exit.

COVERAGE := build/coverage
COVERAGE_INSTRUMENT := -O1 -fcoverage-mapping -mllvm -runtime-counter-relocation \
	-fprofile-instr-generate=$(abspath $(COVERAGE))/counts/%c%m.profraw
COVERED = $$(find $(COVERAGE) -type f -perm -u+x \( -name 'rookery*' -o -name 'test_*' \) \
	-printf '-object %p ') -instr-profile $(COVERAGE)/all.profdata -ignore-filename-regex '^$(CURDIR)/tests/'

.PHONY: coverage

coverage: ## run the tests and report the lines that they reach, also in build/coverage/html
	@deploy/install-deps.sh coverage
	@rm -rf $(COVERAGE)/counts && mkdir -p $(COVERAGE)/counts
	@+-$(SUBMAKE) BUILD=$(COVERAGE) CC=clang INSTRUMENT='$(COVERAGE_INSTRUMENT)' test
	@llvm-profdata merge -o $(COVERAGE)/all.profdata $(COVERAGE)/counts
	@llvm-cov show $(COVERAGE)/rookeryd $(COVERED) -format html -output-dir $(COVERAGE)/html
	@llvm-cov report $(COVERAGE)/rookeryd $(COVERED) | \
		awk 'NF == 13 { printf "%-44s %6d lines %8s %6d branches %8s\n", $$1, $$8, $$10, $$11, $$13 }'
