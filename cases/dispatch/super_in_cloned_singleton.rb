# A cloned singleton method calls super on the clone.
# rules: dispatch.super
class Box
  attr_accessor :size
end

box = Box.new
box.size = 1
def box.size
  super * 10
end

p box.size
twin = box.clone
twin.size = 2
p twin.size
