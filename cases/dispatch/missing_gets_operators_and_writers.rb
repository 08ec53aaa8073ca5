# Operators and writers reach the hook, and an assignment still yields its right side.
# rules: dispatch.method-missing
class Box
  def method_missing(*call)
    p call
    :ignored
  end
end

box = Box.new
-box
box[1] = 2
p(box.size = 3)
