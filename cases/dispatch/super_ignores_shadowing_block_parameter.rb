# Bare super in a block passes the method's parameter, not the block's.
# rules: dispatch.super-arguments
class Base
  def take(item)
    item
  end
end

class Box < Base
  def take(item)
    [:inner].map { |item| super }
  end
end

p Box.new.take(:outer)
