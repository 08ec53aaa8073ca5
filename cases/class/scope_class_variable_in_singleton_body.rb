# Class variables skip a singleton body and go to the class around it.
# rules: class.lexical-scope
class Box
  class << self
    @@count = 1
  end
end

p Box.class_variables
