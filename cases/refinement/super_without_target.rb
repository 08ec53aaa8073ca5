# Super in a method that the refinement added raises NoMethodError.
# rules: refinement.super
# requires: Module#refine
class Box
end

module Patch
  refine Box do
    def size
      super
    end
  end
end

using Patch
begin
  Box.new.size
rescue NoMethodError => e
  p e.class, e.name
end
