# The top level has no lexical nesting.
# rules: init.top-level-definitions
# requires: Module.nesting
p Module.nesting
