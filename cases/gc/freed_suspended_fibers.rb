# A suspended fiber that nobody holds is freed, and its ensure clause never runs.
# rules: gc.start-frees-garbage
# requires: Fiber ObjectSpace.each_object
class Item; end
20.times do
  Fiber.new do
    item = Item.new
    Fiber.yield
  ensure
    puts "ensure"
  end.resume
end
GC.start
p ObjectSpace.each_object(Item) {} < 10
