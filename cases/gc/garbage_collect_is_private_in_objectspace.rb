# An includer of ObjectSpace can call garbage_collect only on itself.
# rules: gc.visibility
# requires: ObjectSpace.garbage_collect
class Item
  include ObjectSpace
  def tidy
    garbage_collect
  end
end
p Item.new.tidy
begin
  Item.new.garbage_collect
  puts "no error"
rescue => error
  p error.class
end
