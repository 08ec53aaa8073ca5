# An instance variable set in a body belongs to the class object.
# rules: class.body-self
class Box
  @size = 1
  def size
    @size
  end
end

p Box.instance_variable_get(:@size), Box.new.size, @size
