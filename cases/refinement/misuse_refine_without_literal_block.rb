# Refine needs a block, and refuses a Proc.
# rules: refinement.misuse
# requires: Module#refine
module Patch
  begin
    refine(String)
  rescue ArgumentError => e
    p e.class
  end
  body = proc {}
  begin
    refine(String, &body)
  rescue ArgumentError => e
    p e.class
  end
end
