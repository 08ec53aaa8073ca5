# Buffers are flushed after an uncaught exception and a failing finalizer.
# rules: finalizer.io-at-exit
# requires: ObjectSpace.define_finalizer
$out = STDOUT.dup
$out.sync = false
ObjectSpace.define_finalizer($object = Object.new, proc { $out.puts "finalizer"; raise "lost" })
$out.puts "main"
raise "uncaught"
