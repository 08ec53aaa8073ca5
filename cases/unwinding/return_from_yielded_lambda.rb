# A lambda passed as a block still returns only from itself.
# rules: unwinding.return
def twice = [yield(1), yield(2)]
def run = twice(&->(n) { return n * 10 })
p run
