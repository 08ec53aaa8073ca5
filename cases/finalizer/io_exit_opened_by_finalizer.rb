# An IO that a finalizer opens and leaves open is flushed too.
# rules: finalizer.io-at-exit
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new) do
  out = STDOUT.dup
  out.sync = false
  out.puts "opened late"
end
