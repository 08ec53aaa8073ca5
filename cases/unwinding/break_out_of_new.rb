# A break in a block given to new replaces the new object.
# rules: unwinding.break
class Box
  def initialize = yield
end
p(Box.new { break :no_box })
