# The arguments and name packed for method_missing survive a collection.
# rules: gc.temporaries
class Ghost
  def method_missing(name, *arguments)
    GC.start
    p name, arguments
  end
end
Ghost.new.__send__("made" + "_up", "a" * 2)
