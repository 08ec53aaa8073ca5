# One read site is right for every order of assignment.
# rules: shape.read-back
class Box
  def all
    [@a, @b, @c]
  end
end

[:@a, :@b, :@c].permutation.each do |names|
  box = Box.new
  names.each { |name| box.instance_variable_set(name, name) }
  p box.all
end
