# A call site that has worked checks the count again after a redefinition.
# rules: arguments.count
def take(a) = a
3.times do |round|
  def take(a, b) = b if round == 2
  p take(round)
rescue ArgumentError => e
  p e.class
end
