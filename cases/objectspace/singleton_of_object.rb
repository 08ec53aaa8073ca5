# An object's singleton class is yielded.
# rules: objectspace.singleton-classes
# requires: ObjectSpace.each_object
singleton = Object.new.singleton_class
times = 0
ObjectSpace.each_object(Class) { |found| times += 1 if found.equal?(singleton) }
p times
