# super passes through each appearance of a module, before and after a collection.
# rules: dispatch.super dispatch.mixin-chain
module Step
  def path; [:step] + super; end
end
class Root
  def path; [:root]; end
end
class Low < Root
  prepend Step
end
class Middle < Low
  prepend Step
end
class High < Middle
  prepend Step
end
p High.new.path
GC.start
Array.new(50) { |n| Class.new { define_method(:path) { n } } }
p Class.new(High).new.path, Middle.new.path
