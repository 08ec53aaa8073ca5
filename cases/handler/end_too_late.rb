# An END block first reached in a finalizer at exit never runs.
# rules: handler.registered-too-late
# requires: end_block ObjectSpace.define_finalizer
finalizer = proc do
  END { puts "never" }
  puts "finalizer"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
