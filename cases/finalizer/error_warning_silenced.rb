# With $VERBOSE nil nothing is written.
# rules: finalizer.error-warning
# requires: ObjectSpace.define_finalizer
$VERBOSE = nil
text = "".dup
sink = Object.new
sink.define_singleton_method(:write) { |*parts| text << parts.join }
$stderr = sink
ObjectSpace.define_finalizer($object = Object.new, proc { raise "lost" })
ObjectSpace.define_finalizer($object, proc { p text })
