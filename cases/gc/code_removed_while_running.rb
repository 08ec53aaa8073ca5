# A method that removes itself runs to its end.
# rules: gc.running-code
class Item
  def once
    Item.send(:remove_method, :once)
    GC.start
    ["still", "running"]
  end
end
p Item.new.once
