# An IO that was never closed is flushed after the finalizers have written to it.
# rules: termination.output-flushed
# requires: ObjectSpace.define_finalizer IO#dup
$copy = $stdout.dup
$copy.sync = false
$copy.puts "main"
ObjectSpace.define_finalizer($kept = Object.new, proc { $copy.puts "finalizer" })
