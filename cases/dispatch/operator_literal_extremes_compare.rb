# `max` and `min` of an Array literal notice that the items' `<=>` has been redefined.
# rules: dispatch.operators
def extremes(left, right)
  [[left, right].max, [left, right].min]
end
p extremes(1, 2)
class Integer
  def <=>(other)
    self < other ? 1 : -1
  end
end
p extremes(1, 2)
