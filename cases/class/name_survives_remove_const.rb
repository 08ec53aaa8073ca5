# A class keeps its name when its constant is removed.
# rules: class.naming
class Box
end

box = Object.send(:remove_const, :Box)
Crate = box
p box.name
