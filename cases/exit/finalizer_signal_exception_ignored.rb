# A SignalException raised in a finalizer kills nothing.
# rules: exit.late-steps
# requires: SignalException ObjectSpace.define_finalizer
finalizer = proc do
  puts "finalizer"
  raise SignalException, "TERM"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
