# Module.nesting lists the open bodies, innermost first.
# rules: class.lexical-scope
module Outer
  class Box
    p Module.nesting
  end
  p Module.nesting
end

p Module.nesting
