# Ranges, Hashes and nil are converted, and other objects stand alone.
# rules: arguments.splat
def take(*all) = all
p take(*1..2), take(*{ a: 1 }), take(*nil), take(*"text"), take(*[1], 2, *[[3]])
