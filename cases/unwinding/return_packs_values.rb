# return with several values or a splat gives an Array.
# rules: unwinding.return
def several; return 1, 2; end
def splat(value); return *value; end
def bare; return; end
p several, splat([1]), splat(nil), bare
