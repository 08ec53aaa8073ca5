# Classes as receivers are told apart, though each is a Class.
# rules: dispatch.receiver-class
class Base
  def self.kind
    :base
  end
end

class Box < Base
  def self.kind
    :box
  end
end

class Crate < Base
end

p [Base, Box, Crate, Box].map { |receiver| receiver.kind }
