# A splat asks for to_a, not to_ary.
# rules: arguments.splat
class Pair
  def to_ary = [1, 2]
end
def count(*all) = all.size
p count(*Pair.new)
