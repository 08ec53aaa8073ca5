# A lone argument is converted only if the block wants several.
# rules: arguments.procs-adapt
class Pair
  def to_ary = (puts "to_ary"; [1, 2])
end
def run = yield(Pair.new)
run { |whole| p whole.class }
run { |a, b| p [a, b] }
