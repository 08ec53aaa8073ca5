# The keywords call neither Class.new, Module.new nor const_set.
# rules: class.create
def Class.new(*)
  puts "Class.new"
end

def Module.new(*)
  puts "Module.new"
end

module Outer
  def self.const_set(*)
    puts "const_set"
  end

  class Box
  end
end

p Outer::Box
