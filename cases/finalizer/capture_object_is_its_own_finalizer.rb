# An object can be its own finalizer, and then waits for exit.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer
class Item
  def call(id)
    p id == object_id
  end
end
1.times { item = Item.new; ObjectSpace.define_finalizer(item, item); nil }
GC.start
puts "end"
