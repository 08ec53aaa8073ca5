# A Method keeps a body that has since been replaced.
# rules: gc.running-code
class Item
  def version
    "old"
  end
end
held = Item.new.method(:version)
Item.send(:define_method, :version) { "new" }
GC.start
puts held.call
