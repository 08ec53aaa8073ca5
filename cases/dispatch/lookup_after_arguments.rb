# The method is looked up after the arguments are evaluated.
# rules: dispatch.lookup-order
class Box
  def take(_)
    :old
  end
end

def replace
  Box.define_method(:take) { |_| :new }
end

p Box.new.take(replace)
