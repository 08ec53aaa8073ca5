# The prefix is the base's own name, not the constant that was written.
# rules: class.naming
module Outer
  def self.name
    "Fake"
  end
end

Short = Outer
class Short::Box
end

p Outer::Box.name
