# `max` and `min` of an Array literal notice that the items' `<=>` has been redefined.
# rules: dispatch.operators
extremes = lambda { |left, right| [[left, right].max, [left, right].min] }
p extremes.call(1, 2)
class Integer
  def <=>(other)
    self < other ? 1 : -1
  end
end
p extremes.call(1, 2)
