# A default has the callee's self and block.
# rules: arguments.defaults
class Box
  def initialize = @size = 3
  def take(a = @size, b = yield) = [a, b]
end
p(Box.new.take { :block })
