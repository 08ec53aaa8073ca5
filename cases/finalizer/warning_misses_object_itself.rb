# An object that is its own finalizer draws no warning.
# rules: finalizer.self-reference-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts "warning"
end
class Item
  def call(_); end
end
item = Item.new
ObjectSpace.define_finalizer(item, item)
puts "end"
