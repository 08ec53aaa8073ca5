# A definition evaluated in a finished body's binding uses that body's scope.
# rules: class.lexical-scope
# requires: Kernel#binding
module Outer
  SCOPE = binding
end

eval("class Box; end", Outer::SCOPE)
p Outer::Box
