# A finalizer that a handler defines runs.
# rules: termination.finalizers-last
# requires: at_exit ObjectSpace.define_finalizer
at_exit do
  ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
  puts "handler"
end
