# One def that has run in two modules calls a different method by super from each.
# rules: dispatch.super-cache
class Base
  def depth; 0; end
end
class Box < Base; end
2.times do
  Box.include(Module.new { def depth; super + 1; end })
end
2.times { p Box.new.depth }
