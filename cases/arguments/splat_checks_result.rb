# to_a may decline with nil, but not return anything else.
# rules: arguments.splat
class Odd
  def initialize(result) = @result = result
  def to_a = @result
end
def count(*all) = all.size
p count(*Odd.new(nil))
begin
  count(*Odd.new(1))
rescue TypeError => e
  p e.class
end
