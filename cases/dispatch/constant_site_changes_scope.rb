# Sites that are refilled for another module still see a later change of the constant.
# rules: dispatch.constant-cache
module Left; SIZE = 1; end
module Right; SIZE = 2; end
def first(holder); holder::SIZE; end
def second(holder); holder::SIZE; end
def third(holder); holder::SIZE; end
p [first(Left), second(Left), third(Left)]
p second(Right)
[Left, Right].each do |holder|
  holder.send(:remove_const, :SIZE)
  holder.const_set(:SIZE, 3)
end
p [first(Left), second(Right), third(Left)]
