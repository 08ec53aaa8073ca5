# The first trap call for EXIT returns nil.
# rules: handler.exit-trap-initial
# requires: trap
p trap("EXIT") {}
