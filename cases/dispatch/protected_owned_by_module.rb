# Unrelated classes that share the module can call its protected method.
# rules: dispatch.protected
module Peer
  def peek(other)
    other.secret
  end

  protected def secret
    1
  end
end

class Box
  include Peer
end

class Crate
  include Peer
end

p Box.new.peek(Crate.new)
