# to_hash is called once, and to_h is not enough.
# rules: arguments.double-splat
class Options
  def to_hash = (puts "to_hash"; { a: 1 })
end
def take(a:) = a
p take(**Options.new)
begin
  take(**[[:a, 1]])
rescue TypeError => e
  p e.class
end
