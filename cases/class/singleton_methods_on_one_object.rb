# A singleton body changes one object only.
# rules: class.singleton-open
one = Object.new
class << one
  def size
  end
end

p one.respond_to?(:size), Object.new.respond_to?(:size), one.class
