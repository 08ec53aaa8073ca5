# An operator that is defined in a module after the module was prepended to Integer takes effect.
# rules: dispatch.operators dispatch.call-cache
module Wrapper; end
Integer.prepend(Wrapper)
def shift(value)
  value >> 1
end
p shift(8)
module Wrapper
  def >>(count)
    :wrapped
  end
end
p shift(8)
