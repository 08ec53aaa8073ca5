# Destructuring notices a to_ary that it once found missing.
# rules: dispatch.implicit-calls
class Pair
end

def second(pair)
  _, last = pair
  last
end

p second(Pair.new), second(Pair.new)
class Pair
  def to_ary
    [1, 2]
  end
end

p second(Pair.new)
