# public with a name at top level changes that method of Object.
# rules: init.top-level-helpers
def helper = :helped
public :helper
p 1.helper
