# exit in a finalizer does not change the status.
# rules: exit.late-steps
# requires: exit ObjectSpace.define_finalizer
finalizer = proc do
  puts "finalizer"
  exit 5
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
exit 3
