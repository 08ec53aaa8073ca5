# Bare super passes reassigned and defaulted parameters.
# rules: dispatch.super-arguments
class Base
  def take(*all)
    all
  end
end

class Box < Base
  def take(first, second = 2, *rest, last)
    first = :changed
    rest << :added
    super
  end
end

p Box.new.take(1, 9)
