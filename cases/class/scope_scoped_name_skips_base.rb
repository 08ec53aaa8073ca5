# A scoped definition does not put its base in the lexical scope.
# rules: class.lexical-scope
module Outer
  LIMIT = 1
end

class Outer::Box
  p Module.nesting
  begin
    LIMIT
  rescue NameError => e
    p e.class, e.name
  end
end
