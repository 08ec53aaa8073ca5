# Using refuses a class, and refine refuses an instance.
# rules: refinement.misuse
# requires: Module#refine
begin
  using String
rescue TypeError => e
  p e.class
end

begin
  module Patch
    refine(1) {}
  end
rescue TypeError => e
  p e.class
end
