# Yielded values come before the block's value.
# rules: ractor.ports
# requires: Ractor
# editions: classic 3.1 3.2 3.3 3.4
ractor = Ractor.new { Ractor.yield 1; Ractor.yield 2; 3 }
p ractor.take, ractor.take, ractor.take
