# A constant of a singleton body is not a constant of the class.
# rules: class.singleton-open
class Box
  class << self
    LIMIT = 1
    def limit
      LIMIT
    end
  end
end

p Box.limit, Box.const_defined?(:LIMIT), Box.singleton_class::LIMIT
