# Buffered output without a newline survives to the end, from main and from a finalizer.
# rules: termination.output-flushed
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { print "finalizer\n" })
print "main, "
