# A class defined with a leading :: still sees the modules around it.
# rules: class.lexical-scope
module Outer
  LIMIT = 1
  class ::Box
    p Module.nesting, LIMIT
  end
end
