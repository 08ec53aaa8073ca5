# Only the first constant names a class.
# rules: class.naming
box = Class.new
p box.name
Box = box
Crate = box
p box.name
