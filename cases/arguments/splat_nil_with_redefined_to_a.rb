# A redefined NilClass#to_a shows whether a splat calls it.
# rules: arguments.splat-nil
class NilClass
  def to_a = [:called]
end
def take(*all) = all
nothing = nil
p take(*nothing)
