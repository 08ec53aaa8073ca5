# Buffered output is written before the process dies by a signal.
# rules: termination.output-flushed
# requires: SignalException ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
puts "buffered"
raise SignalException, "TERM"
