# A refined method_missing does not catch missing calls.
# rules: refinement.lookup
# requires: Module#refine
class Box
end

module Patch
  refine Box do
    def method_missing(_)
      :refined
    end
  end
end

using Patch
begin
  Box.new.absent
rescue NoMethodError => e
  p e.class, e.name
end
