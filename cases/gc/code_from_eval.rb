# A Proc compiled by eval keeps its code and literals.
# rules: gc.running-code
# requires: eval
closure = eval('proc { ["literal", 1.5e300, (1..2)] }')
GC.start
p closure.call
