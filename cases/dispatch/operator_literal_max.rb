# Max on an array literal calls a redefined max.
# rules: dispatch.operators
def larger(a, b)
  [a, b].max
end

p larger(1, 2), larger(1, 2)
class Array
  def max
    :replaced
  end
end

p larger(1, 2)
