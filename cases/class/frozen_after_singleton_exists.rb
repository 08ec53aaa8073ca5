# Freezing an object freezes a singleton class that it already has.
# rules: class.frozen
object = Object.new
meta = object.singleton_class
object.freeze
p meta.frozen?
