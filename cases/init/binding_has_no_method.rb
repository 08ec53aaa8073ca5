# Code run through TOPLEVEL_BINDING is in no method and has no block.
# rules: init.toplevel-binding
# requires: TOPLEVEL_BINDING
def ask = eval("[self, __method__, block_given?]", TOPLEVEL_BINDING)
p ask {}
