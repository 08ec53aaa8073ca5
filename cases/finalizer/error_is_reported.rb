# The warning and the error go to $stderr.
# rules: finalizer.error-warning
# requires: ObjectSpace.define_finalizer
text = "".dup
sink = Object.new
sink.define_singleton_method(:write) { |*parts| text << parts.join }
$stderr = sink
ObjectSpace.define_finalizer($object = Object.new, proc { raise "pecu" + "liar" })
ObjectSpace.define_finalizer($object, proc { p text.include?("warning: Exception in finalizer"), text.include?("peculiar") })
