# Blocks share a finished body's locals, even after a collection.
# rules: class.body-frame
class Counter
  count = 0
  define_method(:bump) { count += 1 }
  define_method(:count) { count }
end

GC.start
Counter.new.bump
Counter.new.bump
p Counter.new.count
