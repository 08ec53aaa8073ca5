# A definition far up the hierarchy reaches a site warmed far down.
# rules: dispatch.call-cache
class Top
  def size
    :top
  end
end

class Middle < Top
end

leaf = Middle
30.times { leaf = Class.new(leaf) }
def read(item)
  item.size
end

p read(leaf.new), read(leaf.new)
class Middle
  def size
    :middle
  end
end

p read(leaf.new)
