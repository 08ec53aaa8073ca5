# An object is taken apart by to_ary, and not by to_a.
# rules: arguments.destructuring
class Pair
  def to_ary = [1, 2]
end
def take((a, b)) = [a, b]
p take(Pair.new), take(1..2)
