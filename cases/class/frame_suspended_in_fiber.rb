# A fiber can pause inside a body while other code reopens the class.
# rules: class.body-frame
# requires: Fiber
fiber = Fiber.new do
  class Box
    def first
    end
    Fiber.yield
    def third
    end
  end
end

fiber.resume
class Box
  p instance_methods(false)
  private
  def second
  end
end

fiber.resume
p Box.instance_methods(false).sort
