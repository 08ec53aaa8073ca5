# A singleton method affects one of two objects at a shared site.
# rules: dispatch.receiver-class
class Box
  def size
    :class
  end
end

items = [Box.new, Box.new]
read = proc { p items.map { |item| item.size } }
read.call
items[0].define_singleton_method(:size) { :singleton }
read.call
