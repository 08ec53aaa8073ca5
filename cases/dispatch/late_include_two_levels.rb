# A late include passes through a module that is itself only included.
# rules: dispatch.late-mixin
module Inner
end

module Outer
  include Inner
end

class Box
  include Outer
end

module Extra
  def size
    1
  end
end

Inner.include(Extra)
p Box.new.size
