# A warm site follows a change of the hook itself.
# rules: dispatch.method-missing dispatch.call-cache
class Base
  def method_missing(_)
    :base
  end
end

class Box < Base
end

def read(box)
  box.absent
end

p read(Box.new), read(Box.new)
class Box
  def method_missing(_)
    :box
  end
end

p read(Box.new)
