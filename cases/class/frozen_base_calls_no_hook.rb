# A frozen base refuses a new class, and inherited is not called.
# rules: class.frozen
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

module Outer
end

Outer.freeze
begin
  class Outer::Box < Base
  end
rescue FrozenError => e
  p e.class
end

p Outer.constants
