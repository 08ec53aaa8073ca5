module Kernel
  def tap
    yield self
    self
  end

  def then
    return __enumerator(:then, :__then_size) unless block_given?
    yield self
  end
  alias yield_self then

  def __then_size = 1
end
