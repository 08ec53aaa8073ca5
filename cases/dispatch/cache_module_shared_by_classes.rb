# A change to a module reaches sites warmed on each of its includers.
# rules: dispatch.call-cache
module Tool
  def size
    :old
  end
end

class Box
  include Tool
end

class Crate
  prepend Tool
end

items = [Box.new, Crate.new, Object.new.extend(Tool)]
read = proc { p [items[0].size, items[1].size, items[2].size] }
2.times(&read)
module Tool
  def size
    :new
  end
end

read.call
