# A warm send site sees a class define its own send.
# rules: dispatch.call-cache
class Box
  def size
    1
  end
end

def read(box)
  box.send(:size)
end

p read(Box.new), read(Box.new)
class Box
  def send(name)
    [:own, name]
  end
end

p read(Box.new)
