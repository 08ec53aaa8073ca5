# The id is the same after every kind of collection.
# rules: ids.stable
# requires: gc_start_options
object = Object.new
id = object.object_id
same = Array.new(4) do |n|
  GC.start(full_mark: n % 2 == 1)
  object.object_id == id
end
p same
