# The singleton class of a class is yielded once the program has opened it.
# rules: objectspace.singleton-classes
# requires: ObjectSpace.each_object
# editions: 3.1+
class Box; end
opened = class << Box; self; end
p ObjectSpace.each_object(Class).any? { |klass| klass.equal?(opened) }
