# A singleton body's instance variables are not the object's.
# rules: class.singleton-open
class Box
  @level = :class
  class << self
    @level = :singleton
    attr_reader :level
  end
end

p Box.level, Box.singleton_class.instance_variable_get(:@level)
