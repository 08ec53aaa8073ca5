# next hands its argument to the yield.
# rules: unwinding.next-and-redo
p([1, 2, 3].map { |n| next if n == 1; next n, n if n == 2; n })
