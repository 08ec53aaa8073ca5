# A block keeps the refinements of the place where it was written.
# rules: refinement.activation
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
  READ = proc { size }
end

p Box.new.instance_eval(&User::READ), Box.new.instance_eval { size }
