# A buffered IO that is never closed is flushed.
# rules: finalizer.io-at-exit
$out = STDOUT.dup
$out.sync = false
$out.puts "buffered"
