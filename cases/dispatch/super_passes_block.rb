# The block goes along unless it is replaced or withheld.
# rules: dispatch.super-arguments
class Base
  def take
    block_given? ? yield : :none
  end
end

class Box < Base
  def take
    [super, super(), super { :other }, super(&nil)]
  end
end

p Box.new.take { :given }
