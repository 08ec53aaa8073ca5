# Defaults work for more keywords than fit in a machine word's bits.
# rules: arguments.keywords
# requires: eval
names = (1..70).map { |i| "k#{i}: -#{i}.abs + zero" }
def zero = 0
eval "def take(#{names.join(', ')}) = [k1, k32, k33, k64, k65, k70]"
p take(k32: :given, k65: nil)
