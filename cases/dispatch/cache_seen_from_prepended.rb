# Caches are already up to date when prepended runs.
# rules: dispatch.call-cache class.mixin-hooks
class Box
  def size
    :old
  end
end

def read
  Box.new.size
end

p read, read
module Front
  def size
    :new
  end

  def self.prepended(_)
    p read
  end
end

Box.prepend(Front)
