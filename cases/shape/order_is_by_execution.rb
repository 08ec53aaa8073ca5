# The order follows the assignments that ran, not the source.
# rules: shape.order
class Box
  def initialize
    @skipped = 0 if @unset
    @outer = (@inner = 1)
    @skipped = 2
  end
end

p Box.new.instance_variables
