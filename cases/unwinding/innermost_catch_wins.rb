# Of two catches with one tag, the inner one is taken.
# rules: unwinding.throw
# requires: catch
p(catch(:tag) { [catch(:tag) { throw :tag, :inner }, :outer] })
