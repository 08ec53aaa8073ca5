# A warm new site sees an overridden new, and never calls an overridden allocate.
# rules: dispatch.call-cache
class Box
end

def build
  Box.new
end

2.times { p build.class }
def Box.allocate
  :allocate
end

p build.class
def Box.new
  :new
end

p build
