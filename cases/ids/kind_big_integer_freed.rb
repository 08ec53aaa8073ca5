# The id of a big Integer neither keeps it alive nor finds it afterwards.
# rules: ids.holds-nothing ids.id2ref-freed
# requires: ObjectSpace._id2ref big_integer
# editions: 3.1+
# generator: kinds.py
def make(n)
  3**70 + n
end
objects = Array.new(20) { |n| make(n) }
ids = objects.map { |object| object.object_id }
objects.clear
GC.start
gone = ids.count do |id|
  ObjectSpace._id2ref(id)
  false
rescue RangeError
  true
end
p gone > 10
