# TOPLEVEL_BINDING is a Binding whose self is top self.
# rules: init.toplevel-binding
# requires: TOPLEVEL_BINDING
p TOPLEVEL_BINDING.class, TOPLEVEL_BINDING.receiver.equal?(self)
