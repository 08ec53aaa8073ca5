# A singleton class made by extend is yielded, though nobody asked for it.
# rules: objectspace.singleton-classes
# requires: ObjectSpace.each_object
module Extra; end
$object = Object.new.extend(Extra)
times = 0
ObjectSpace.each_object(Class) { |found| times += 1 if found < Extra }
p times
