# Locals of blocks, methods and class bodies are not in TOPLEVEL_BINDING.
# rules: init.main-locals
# requires: TOPLEVEL_BINDING
outer = 1
1.times { |parameter| in_block = outer }
def helper = (in_method = 1)
class Store; in_class = 1; end
p TOPLEVEL_BINDING.local_variables
