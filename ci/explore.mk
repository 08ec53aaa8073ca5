# make explore   runs each case under many schedules. EXPLORE= passes selectors and options to `rubric survey`.

.PHONY: explore

explore: all
	@$(RUBRIC) survey --unreached ci/explore-unreached.txt $(EXPLORE)
