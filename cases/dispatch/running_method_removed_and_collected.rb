# A method that removes itself survives a collection.
# rules: dispatch.running-method
class Box
  def once
    Box.remove_method(:once)
    GC.start
    [__method__, respond_to?(:once)]
  end
end

p Box.new.once
