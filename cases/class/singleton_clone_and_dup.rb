# Clone copies the singleton class and dup drops it.
# rules: class.singleton-open
one = Object.new
class << one
  def early
  end
end

twin = one.clone
class << one
  def late
  end
end

p twin.singleton_methods, one.dup.singleton_methods
