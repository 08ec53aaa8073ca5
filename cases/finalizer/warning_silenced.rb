# With $VERBOSE nil there is no warning, and the finalizer is still defined.
# rules: finalizer.self-reference-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts "warning"
end
$VERBOSE = nil
Object.new.instance_eval { ObjectSpace.define_finalizer(self) { puts "finalizer" } }
