# Changing the Array that is yielded for a literal does not change the literal.
# rules: objectspace.skips-hidden
# requires: ObjectSpace.each_object
def literal
  [9001, 9002, 9003]
end
kept = literal
ObjectSpace.each_object(Array) { |list| list.clear if list.size == 3 && 9001.equal?(list[0]) }
p kept, literal
