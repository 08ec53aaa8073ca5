# Even inside a BasicObject subclass, the default superclass is Object.
# rules: class.superclass-type
class Blank < BasicObject
  class Part
  end
end

p Blank::Part.superclass
