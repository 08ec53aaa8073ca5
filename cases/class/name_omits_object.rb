# A base of Object adds no prefix, however it is written.
# rules: class.naming
module Outer
  class Object::One
  end

  class ::Two
  end

  class Three
  end
end

p One.name, Two.name, Outer::Three.name
