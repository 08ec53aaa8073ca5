# undefine_finalizer does not remove the internal finalizer.
# rules: finalizer.io-freed
# requires: ObjectSpace.undefine_finalizer
file = STDOUT.dup
file.sync = false
file.puts "buffered"
ObjectSpace.undefine_finalizer(file)
