# Walks of a big heap: for a rare class, for classes and for everything.
class Rare; end
kept = Array.new(1_000_000) { |index| index % 1000 == 0 ? Rare.new : [index] }
found = 0
20.times do
  found += ObjectSpace.each_object(Rare) {}
  ObjectSpace.each_object(Class) {}
end
5.times { ObjectSpace.each_object {} }
p found, kept.size
