# The module keyword reopens an instance of a subclass of Module.
# rules: class.reopen
class Mixin < Module
end

Tool = Mixin.new
module Tool
  p self.class
end
