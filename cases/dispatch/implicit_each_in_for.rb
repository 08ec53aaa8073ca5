# A for loop over an Array calls a redefined each.
# rules: dispatch.implicit-calls
def walk
  for item in [1]
    p item
  end
end

2.times { walk }
class Array
  alias saved each
  def each
    yield(:replaced)
  end
end

walk
class Array
  alias each saved
end
