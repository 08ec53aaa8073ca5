# Class.new refuses a superclass that is not a class, as a definition does.
# rules: class.superclass-type
[Comparable, "Object", nil].each do |superclass|
  Class.new(superclass)
rescue TypeError => error
  p error.class
end
