# What every object, or nil, does in terms of other methods.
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

  def __refuse_keywords(names)
    raise ArgumentError, "unknown keyword#{"s" if names.size > 1}: #{names.map(&:inspect).join(", ")}"
  end
end

class NilClass
  def to_r = Rational(0, 1)
  def rationalize(_tolerance = nil) = Rational(0, 1)
  def to_c = Complex(0, 0)
end
