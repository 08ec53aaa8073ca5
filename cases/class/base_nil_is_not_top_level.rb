# A nil base does not mean the top level.
# rules: class.base-type
home = nil
begin
  class home::Box
  end
rescue TypeError => e
  p e.class
end

p Object.const_defined?(:Box)
