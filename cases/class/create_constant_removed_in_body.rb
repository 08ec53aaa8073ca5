# A body goes on in its class after removing the constant.
# rules: class.create
value = class Box
  Object.send(:remove_const, :Box)
  def size
    1
  end
  self
end

p value.new.size, Object.const_defined?(:Box)
