# A running method whose locals a Proc has captured may go on assigning them.
# rules: gc.write-barrier
# requires: ObjectSpace.each_object gc_start_options
class Item; end
def run
  item = nil
  reader = proc { item }
  4.times { GC.start }
  item = Item.new
  reader
end
reader = run
2.times { GC.start(full_mark: false) }
p ObjectSpace.each_object(Item) {}, reader.call.class
