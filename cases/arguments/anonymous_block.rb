# A bare & passes the block, or its absence.
# rules: arguments.forwarding
def target = block_given? && yield
def relay(&) = target(&)
p(relay { :block }, relay)
