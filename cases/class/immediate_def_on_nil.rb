# A singleton method of nil is an instance method of NilClass.
# rules: class.singleton-immediates
nothing = nil
def nothing.size
  0
end

p nil.size, NilClass.instance_methods(false).include?(:size)
