# A temporary name gives way to a top-level constant.
# rules: class.naming
home = Module.new
class home::Box
end

Crate = home::Box
p Crate.name
