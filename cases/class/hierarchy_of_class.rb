# The singleton classes of classes mirror the classes, down to Class.
# rules: class.singleton-hierarchy
class Base
end

class Box < Base
end

p Box.singleton_class.superclass, BasicObject.singleton_class.superclass
