# Callbacks that reach what a builtin is in the middle of using. tests/hardening sweeps for more of the kind.
require_relative "_check"

# A hook makes an instance of a Struct class that is still being defined.
parent = Struct.new(:only)
early = nil
parent.define_singleton_method(:const_added) { |name| early = const_get(name).allocate }
Struct.method(:new).unbind.bind_call(parent, "Wide", *:a..:z)
check(early.to_a.compact, [])

# A conversion finds the arrays that `flatten` is working with.
meddler = Object.new
nested = [[meddler, :inner], :outer]
meddler.define_singleton_method(:to_ary) do
  ObjectSpace.each_object(Array) { it.fill(1) if it.size == 3 && it[0].equal?(nested) }
  nil
end
check(nested.flatten, [meddler, :inner, :outer])

# A warning drops the separator that `split` has just read.
Warning[:deprecated] = false
$; = "b" * 3
Warning.define_singleton_method(:warn) do |*, **|
  Warning[:deprecated] = false
  $; = nil
  GC.start
end
Warning[:deprecated] = true
check("abbbc".split, %w[a c])
