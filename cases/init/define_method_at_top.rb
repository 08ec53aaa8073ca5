# define_method at top level makes a public method of Object.
# rules: init.top-level-helpers
define_method(:helper) { self }
p 1.helper
