# An anonymous class has its name by the time the hook runs.
# rules: class.const-added
# editions: classic 3.2+
module Outer
  def self.const_added(name)
    p const_get(name).name
  end
  Box = Class.new
end
