# A class with no written superclass calls the hook on Object, and a module does not.
# rules: class.inherited
def Object.inherited(child)
  p child
end

class Box
end

module Tool
end
