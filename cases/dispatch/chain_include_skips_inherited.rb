# Including a module that the superclass has changes nothing.
# rules: dispatch.mixin-chain
module Tool
  def size
    :tool
  end
end

class Base
  include Tool
  def size
    :base
  end
end

class Box < Base
  include Tool
end

p Box.new.size
