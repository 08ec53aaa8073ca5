# An old class keeps a module that it includes later.
# rules: gc.write-barrier
# requires: gc_start_options
class Item; end
4.times { GC.start }
Item.include(Module.new { const_set(:INNER, "in" + "ner") })
2.times { GC.start(full_mark: false) }
20.times { Module.new }
puts Item::INNER
