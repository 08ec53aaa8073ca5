# A write through TOPLEVEL_BINDING changes the main file's local in the middle of an expression.
# rules: init.main-locals-are-live
# requires: TOPLEVEL_BINDING
def poke = TOPLEVEL_BINDING.local_variable_set(:count, 10)
count = 1
p count + poke + count
