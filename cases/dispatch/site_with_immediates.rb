# One site tells every kind of immediate and heap value apart.
# rules: dispatch.receiver-class
# requires: big_integer
[Integer, Float, Symbol, NilClass, TrueClass, FalseClass, String].each { |kind| kind.define_method(:kind) { kind } }
p [1, 1.5, :a, nil, true, false, "a", 2**80, 1.0e300, 1].map { |value| value.kind }
