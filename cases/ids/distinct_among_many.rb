# Many live objects all differ, with collections in between.
# rules: ids.distinct
objects = []
ids = Array.new(200) do |n|
  GC.start if n % 70 == 0
  Object.new.object_id
  objects << Object.new
  objects.last.object_id
end
p ids.uniq.size, objects.size
