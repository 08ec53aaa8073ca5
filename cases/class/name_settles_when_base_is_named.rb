# Naming an anonymous base renames everything nested in it.
# rules: class.naming
home = Module.new
class home::Box
  class Part
  end
end

p home::Box.name.start_with?("#<Module:")
Home = home
p Home::Box.name, Home::Box::Part.name
