# A warm === on nil and on Symbols is what look-up finds after == has been redefined.
# rules: dispatch.implicit-calls dispatch.operators
def matches(pattern, value)
  pattern === value
end
3.times { matches(nil, 1) }
class NilClass
  def ==(other)
    :always
  end
end
p matches(nil, 1), matches(:a, :b)
