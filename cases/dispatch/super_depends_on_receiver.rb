# One super site in a module has a different target for each includer.
# rules: dispatch.super dispatch.super-cache
module Tool
  def size
    [:tool, super]
  end
end

class One
  def size
    1
  end
end

class Two
  def size
    2
  end
end

items = [One.new.extend(Tool), Two.new.extend(Tool)]
(items + items).each { |item| p item.size }
