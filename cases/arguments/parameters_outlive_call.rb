# A closure keeps every kind of parameter after the method has returned.
# rules: arguments.positional
def capture(a, b = "b" * 2, *c, d: "d" * 2, &e) = -> { [a, b, c, d, e.call] }
closure = capture("a" * 2) { :e }
GC.start
p closure.call
