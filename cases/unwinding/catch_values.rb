# catch returns the thrown value, nil for a bare throw, or else its block's value.
# rules: unwinding.throw
# requires: catch
p catch(:tag) { throw :tag, 1 }, catch(:tag) { throw :tag }, catch(:tag) { 3 }
