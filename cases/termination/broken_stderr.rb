# Later steps run although reporting a handler's error fails.
# rules: termination.steps-are-isolated
# requires: at_exit ObjectSpace.define_finalizer
class Broken
  def write(*) = raise(IOError)
end
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
at_exit { $stderr = Broken.new; raise "failure" }
