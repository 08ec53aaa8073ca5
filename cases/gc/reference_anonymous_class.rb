# An instance keeps its anonymous class and that class's methods alive.
# rules: gc.references
def make
  Class.new { define_method(:answer) { "forty" + "-two" } }.new
end
object = make
GC.start
puts object.answer
