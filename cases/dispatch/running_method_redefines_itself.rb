# A recursive call reaches the new body while the old one finishes.
# rules: dispatch.running-method
class Box
  def size
    Box.define_method(:size) { :new }
    [:old, size]
  end
end

p Box.new.size
