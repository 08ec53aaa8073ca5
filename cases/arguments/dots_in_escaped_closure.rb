# A closure can forward arguments after the method has returned.
# rules: arguments.forwarding
def target(a, k:) = [a, k, yield]
def later(...) = -> { target(...) }
closure = later("a" * 2, k: "k" * 2) { :block }
GC.start
p closure.call
