# A Method taken in a refined scope stays refined outside it.
# rules: refinement.indirect-calls
# requires: Module#refine
class Box
  def size
    :plain
  end
end

module Patch
  refine Box do
    def size
      :refined
    end
  end
end

module User
  using Patch
  BOUND = Box.new.method(:size)
  UNBOUND = Box.instance_method(:size)
end

p User::BOUND.call, User::UNBOUND.bind(Box.new).call, Box.new.method(:size).call
