# What a finalizer writes to a buffered IO is flushed.
# rules: finalizer.io-at-exit
# requires: ObjectSpace.define_finalizer
$out = STDOUT.dup
$out.sync = false
ObjectSpace.define_finalizer($object = Object.new, proc { $out.puts "from the finalizer" })
