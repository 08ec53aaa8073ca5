# Including a module again calls the hook again and adds nothing.
# rules: class.mixin-hooks
module Tool
  def self.included(base)
    p base
  end
end

class Box
  include Tool
  include Tool
end

p Box.ancestors.count(Tool)
