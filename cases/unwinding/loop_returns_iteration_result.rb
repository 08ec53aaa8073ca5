# loop ends with the value of the exhausted iteration.
# rules: unwinding.stop-iteration
source = [1, 2].each
p(loop { p source.next })
