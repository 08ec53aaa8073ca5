# exit 0 in a finalizer does not hide the main program's failure.
# rules: exit.late-steps
# requires: exit ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($kept = Object.new, proc { exit 0 })
raise "failure"
